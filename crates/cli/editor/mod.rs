//! The editor's server. `server` speaks HTTP, `gate` says who may ask, and `routes` answers.

mod gate;
mod reply;
mod routes;
mod server;

pub use routes::Editor;
pub use server::Server;

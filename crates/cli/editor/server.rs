//! Listening on loopback, and handing each request that may be answered to a thread.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use percent_encoding::percent_decode_str;
use sudoku_press_common::internal::{error, option};
use sudoku_press_pack::Result;

use super::gate::Gate;
use super::reply::{Reply, refusal};
use super::routes::Editor;

/// How long the server rests when the system has no room for another connection.
const RESPITE: Duration = Duration::from_millis(50);

pub struct Server {
    listener: TcpListener,
    gate: Gate,
}

impl Server {
    /// On `port`, or on any that is free.
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let port = port.unwrap_or(0);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
            let advice = format!("give another, or leave {} out", option("port"));
            match cause.kind() {
                ErrorKind::AddrInUse => error!(Io: "port {port} is in use; {advice}"),
                _ => error!(Io: "cannot listen on port {port}: {cause}; {advice}"),
            }
        })?;
        listener.set_nonblocking(true)?;
        Ok(Self { gate: Gate::new(listener.local_addr()?.port())?, listener })
    }

    /// That of the page, with the secret.
    pub fn address(&self) -> String {
        self.gate.address()
    }

    /// Answers until the process ends.
    pub fn serve(self, editor: Editor) -> Result<()> {
        let (gate, editor) = (Arc::new(self.gate), Arc::new(editor));
        tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    _ = tokio::task::spawn_blocking(|| std::thread::sleep(RESPITE)).await;
                    continue;
                };
                // Otherwise a small piece of an answer waits for the next.
                _ = stream.set_nodelay(true);
                let (gate, editor) = (Arc::clone(&gate), Arc::clone(&editor));
                let service = service_fn(move |request| {
                    let (gate, editor) = (Arc::clone(&gate), Arc::clone(&editor));
                    async move { Ok::<_, Infallible>(answer(request, &gate, editor).await) }
                });
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        })
    }
}

async fn answer(request: Request<Incoming>, gate: &Gate, editor: Arc<Editor>) -> Reply {
    let path = match gate.admit(&request) {
        Ok(path) => {
            path.split('/').map(|it| percent_decode_str(it).decode_utf8_lossy().into_owned())
        }
        Err(why) => return refusal(StatusCode::FORBIDDEN, why),
    };
    let (path, method) = (Vec::from_iter(path), request.method().clone());
    let most = Editor::most_bytes(&path[0]);
    let too_large = || {
        refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("it is past the limit of {} MB", most >> 20))
    };
    if request.body().size_hint().lower() > most as u64 {
        return too_large();
    }
    let Ok(body) = Limited::new(request.into_body(), most).collect().await else {
        return too_large();
    };
    let work = move || {
        let path = Vec::from_iter(path.iter().map(String::as_str));
        let reply = editor.answer(method.as_str(), &path, &body.to_bytes());
        reply.unwrap_or_else(|error| refusal(StatusCode::BAD_REQUEST, error.to_string()))
    };
    let reply = tokio::task::spawn_blocking(work).await;
    reply.unwrap_or_else(|panic| refusal(StatusCode::INTERNAL_SERVER_ERROR, panic.to_string()))
}

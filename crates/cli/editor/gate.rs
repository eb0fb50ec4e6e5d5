//! Who may ask: only a page of the editor's own, which knows its secret.

use hyper::Request;
use hyper::header::{HOST, ORIGIN};
use subtle::ConstantTimeEq;
use sudoku_press_common::internal::error;
use sudoku_press_pack::Result;

pub struct Gate {
    port: u16,
    /// The first part of every path, so that a page's relative addresses all have it.
    secret: String,
}

impl Gate {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|cause| error!(Io: "cannot draw a secret: {cause}"))?;
        Ok(Self { port, secret: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    /// That of the page.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    /// The path of `request` after the secret, or else why it is refused.
    pub fn admit<'a, T>(&self, request: &'a Request<T>) -> Result<&'a str, &'static str> {
        let values =
            |name| Vec::from_iter(request.headers().get_all(name).iter().map(|it| it.to_str()));
        // Another site can point its own name at this computer, but it still sends that name.
        let host = match values(HOST)[..] {
            [Ok(host)] if self.is_own(host) && request.uri().authority().is_none() => host,
            _ => return Err("The editor answers only at 127.0.0.1 and localhost."),
        };
        let own_origin = format!("http://{host}");
        if values(ORIGIN).into_iter().any(|origin| origin.ok() != Some(&own_origin)) {
            return Err("The editor answers only its own page.");
        }
        let parts = request.uri().path().strip_prefix('/').and_then(|it| it.split_once('/'));
        let known = parts.filter(|it| it.0.as_bytes().ct_eq(self.secret.as_bytes()).into());
        known.map(|it| it.1).ok_or(
            "Open the whole address that `sudoku-press edit` printed. It is new with each start.",
        )
    }

    fn is_own(&self, host: &str) -> bool {
        // A browser leaves the usual port out.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
    }
}

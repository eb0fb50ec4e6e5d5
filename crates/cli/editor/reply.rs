//! Answers: whole, or flowing from work that stops when nobody listens any more.

use std::convert::Infallible;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::pin::Pin;
use std::task::{self, Poll};

use http_body_util::{Either, Full};
use hyper::body::{Body, Bytes, Frame};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};
use serde_json::{Value, json};
use sudoku_press_common::internal::{Context, ensure};
use sudoku_press_pack::{Activity, Cancel, Event, Result, Run};
use tokio::sync::mpsc;

/// How many pieces may wait for a slow listener.
const PIECES_AHEAD: usize = 8;
const PIECE_BYTES: u64 = 1 << 20;

/// What every answer says. The page runs its own scripts alone, and no other page can use any of it.
const PRECAUTIONS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub type Reply = Response<Either<Full<Bytes>, Flow>>;

fn reply(media_type: &'static str, body: Either<Full<Bytes>, Flow>) -> Reply {
    let mut reply = Response::new(body);
    let headers = PRECAUTIONS.into_iter().chain([(header::CONTENT_TYPE, media_type)]);
    reply.headers_mut().extend(headers.map(|(name, text)| (name, HeaderValue::from_static(text))));
    reply
}

pub fn whole(media_type: &'static str, content: impl Into<Bytes>) -> Reply {
    reply(media_type, Either::Left(Full::new(content.into())))
}

pub fn json(value: &Value) -> Reply {
    whole("application/json", value.to_string())
}

/// Says `why` in plain text.
pub fn refusal(status: StatusCode, why: impl Into<Bytes>) -> Reply {
    let mut reply = whole("text/plain; charset=utf-8", why);
    *reply.status_mut() = status;
    reply
}

/// What `work` sends, as it comes. It runs on a thread of its own, until its switch is set.
fn flowing(
    media_type: &'static str,
    work: impl FnOnce(mpsc::Sender<Bytes>, Cancel) + Send + 'static,
) -> Reply {
    let ((sender, pieces), cancel) = (mpsc::channel(PIECES_AHEAD), Cancel::default());
    let flow = Flow { pieces, cancel: cancel.clone() };
    tokio::task::spawn_blocking(move || work(sender, cancel));
    reply(media_type, Either::Right(flow))
}

/// Lines of JSON: any `first` one, the `progress` of `task`, and last its `result` or its `failure`.
pub fn reporting(
    first: Option<Value>,
    run: Run,
    task: impl FnOnce(&Run) -> Result<Value> + Send + 'static,
) -> Reply {
    let line = |value: Value| format!("{value}\n").into();
    flowing("application/jsonl", move |page, cancel| {
        first.into_iter().for_each(|first| _ = page.blocking_send(line(first)));
        let listener = page.clone();
        let run = run.with_cancel(cancel).with_observer(move |event| {
            if let Event::Progress { activity, done, total, .. } = event {
                let is_making = activity == Activity::Making;
                let progress = json!({ "isMaking": is_making, "done": done, "total": total });
                // A page that lags needs no older figure.
                _ = listener.try_send(line(json!({ "progress": progress })));
            }
        });
        _ = page.blocking_send(line(match task(&run) {
            Ok(result) => json!({ "result": result }),
            Err(error) => json!({ "failure": error.to_string() }),
        }));
    })
}

/// The file at `path`, to be saved and never shown, since it may be a page with scripts.
pub fn download(path: &Path) -> Result<Reply> {
    ensure!(path.is_file(), "{} is gone; build again", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let length = file.metadata()?.len();
    let mut reply = flowing("application/octet-stream", move |page, _| {
        let mut piece = Vec::new();
        while (&file).take(PIECE_BYTES).read_to_end(&mut piece).is_ok_and(|count| count > 0)
            && page.blocking_send(std::mem::take(&mut piece).into()).is_ok()
        {}
    });
    let headers = reply.headers_mut();
    headers.insert(header::CONTENT_DISPOSITION, HeaderValue::from_static("attachment"));
    headers.insert(header::CONTENT_LENGTH, length.into());
    Ok(reply)
}

/// The body of a flowing answer. The server drops it when its connection closes.
pub struct Flow {
    pieces: mpsc::Receiver<Bytes>,
    cancel: Cancel,
}

impl Body for Flow {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut task::Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.pieces.poll_recv(context).map(|piece| piece.map(|it| Ok(Frame::data(it))))
    }
}

impl Drop for Flow {
    fn drop(&mut self) {
        self.cancel.set();
    }
}

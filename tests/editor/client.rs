//! A running editor, asked as its page asks it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Scratch, records};

pub struct Editor {
    pub child: Child,
    /// Such as `127.0.0.1:8080`.
    pub host: String,
    pub secret: String,
}

pub struct Answer {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: Vec<u8>,
}

impl Answer {
    fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = memchr::memmem::find(&bytes, b"\r\n\r\n").unwrap();
        let headers = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
        Self { status: headers[9..12].parse().unwrap(), headers, body: bytes.split_off(end + 4) }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 200, "{}", self.text());
        records(&self.text())
    }
}

impl Editor {
    /// With `args` after `edit --no-open`.
    pub fn start(scratch: &Scratch, args: &str) -> Self {
        Self::of(scratch.command(&format!("edit --no-open {args}")).stderr(Stdio::null()))
    }

    pub fn of(command: &mut Command) -> Self {
        let (mut child, mut address) =
            (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let parts = Vec::from_iter(address.split('/').map(str::to_owned));
        Self { child, host: parts[2].clone(), secret: parts[3].clone() }
    }

    /// HTTP/1.0 keeps the answer in one piece.
    fn send(&self, method: &str, path: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{method} {path} HTTP/1.0\r\n{headers}\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    /// A request with just these `headers`, and no body.
    pub fn raw(&self, method: &str, path: &str, headers: &str) -> Answer {
        Answer::read(self.send(method, path, headers, b""))
    }

    fn begin(&self, method: &str, path: &str, body: &[u8]) -> TcpStream {
        let headers = format!("Host: {}\r\nContent-Length: {}\r\n", self.host, body.len());
        self.send(method, &format!("/{}/{path}", self.secret), &headers, body)
    }

    pub fn get(&self, path: &str) -> Answer {
        Answer::read(self.begin("GET", path, b""))
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Answer {
        Answer::read(self.begin("POST", path, body.as_ref()))
    }

    /// The last line of the answer to `question`.
    #[track_caller]
    pub fn ask(&self, path: &str, question: Value) -> Value {
        self.post(path, question.to_string()).lines().pop().unwrap()
    }

    /// The lines of the answer to `question` as they come. Dropping them hangs up.
    pub fn listen(&self, path: &str, question: Value) -> impl Iterator<Item = Value> + use<> {
        let stream = self.begin("POST", path, question.to_string().as_bytes());
        BufReader::new(stream).lines().filter_map(|line| serde_json::from_str(&line.unwrap()).ok())
    }

    /// The text of a recipe after `change`.
    #[track_caller]
    pub fn changed(&self, text: &str, change: Value) -> String {
        let question = json!({ "name": "a.toml", "text": text, "change": change });
        self.listen("proof", question).next().unwrap()["draft"]["text"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn proof(&self, text: &str) -> Value {
        self.ask("proof", json!({ "name": "a.toml", "text": text }))["result"].take()
    }

    /// All that is said of a recipe.
    #[track_caller]
    pub fn notes(&self, text: &str) -> Vec<Value> {
        let proof = self.proof(text);
        let said = proof.get("id").map(|id| self.ask(&format!("notes/{id}"), json!({})));
        said.as_ref().map_or(&proof["notes"], |it| &it["result"]).as_array().unwrap().clone()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

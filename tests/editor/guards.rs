//! Who is answered, and how the command starts and ends.

use std::net::TcpListener;

use super::client::Editor;
use crate::support::Scratch;

#[test]
fn only_its_own_page_with_the_secret_is_answered() {
    let scratch = Scratch::new();
    let (editor, other) = (Editor::start(&scratch, ""), Editor::start(&scratch, ""));
    let Editor { host, secret, .. } = &editor;
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    let upload = |start: &str, headers: &str| {
        let headers = format!("{headers}Content-Length: 0\r\n");
        editor.raw("POST", &format!("{start}/upload/a.txt"), &headers).status
    };
    let (own, start) = (format!("Host: {host}\r\n"), format!("/{secret}"));
    for wrong in ["", "/", &start[..32], &format!("{start}0"), &format!("/{}", other.secret)] {
        assert_eq!(upload(wrong, &own), 403, "{wrong}");
        assert_eq!(editor.raw("GET", &format!("{wrong}/"), &own).status, 403, "{wrong}");
    }
    for headers in [
        String::new(),
        format!("Host: example.com:{port}\r\n"),
        format!("Host: localhost.example.com:{port}\r\n"),
        format!("Host: {}\r\n", other.host),
        format!("{own}Host: example.com\r\n"),
        format!("{own}Origin: http://example.com\r\n"),
        format!("{own}Origin: http://{}\r\n", other.host),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(upload(&start, &headers), 403, "{headers}");
    }
    assert_eq!(upload(&format!("http://example.com{start}"), &own), 403);
    assert!(!scratch.path("a.txt").exists());
    let by_name = format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n");
    assert_eq!(upload(&start, &by_name), 200);
    assert!(scratch.path("a.txt").exists());
    assert!(editor.get("").headers.contains("content-security-policy: default-src 'none'"));
}

#[test]
fn what_is_too_large_is_refused_before_it_is_sent_and_nonsense_ends_nothing() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    for (path, length) in
        [("upload/a", (100 << 20) + 1), ("save", 21 << 20), ("upload/a", 1_u64 << 60)]
    {
        let headers = format!("Host: {}\r\nContent-Length: {length}\r\n", editor.host);
        let answer = editor.raw("POST", &format!("/{}/{path}", editor.secret), &headers);
        assert!(answer.status == 413 && answer.text().contains(" MB"), "{path}");
    }
    let swap =
        r#"{"name":"a.toml","text":"","change":{"action":"swap","list":"section","index":9}}"#;
    for (path, body) in
        [("proof", "{"), ("proof", swap), ("notes/9", ""), ("start/none", ""), ("none", "")]
    {
        assert!([400, 404].contains(&editor.post(path, body).status), "{path} {body}");
    }
    for path in ["page/1/1", "sample/none", "editor/../../Cargo.toml", "built/a.toml/b", "%ff"] {
        assert!([400, 404].contains(&editor.get(path).status), "{path}");
    }
    assert_eq!(editor.get("editor/main.js").status, 200);
}

#[test]
fn a_port_in_use_and_a_missing_folder_are_named() {
    let (scratch, taken) = (Scratch::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    let advice = format!("port {port} is in use; give another, or leave --port out");
    scratch.run(&format!("edit --no-open --port {port}")).fails(2, &[&advice]);
    scratch.run("edit --no-open none/a.toml").fails(2, &["cannot open the folder none"]);
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_alone_and_goes_on_without_a_browser_until_ctrl_c() {
    use std::io::{BufRead, BufReader};

    let (scratch, pipe) = (Scratch::new(), std::process::Stdio::piped());
    let mut editor = Editor::of(scratch.command("edit").env("PATH", scratch.path("")).stderr(pipe));
    let mut said = BufReader::new(editor.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.nth(1).unwrap().contains("no browser could be opened"));
    assert_eq!(editor.get("").status, 200);

    let port: u16 = editor.host.rsplit(':').next().unwrap().parse().unwrap();
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    assert!(sockets.contains(&format!("0100007F:{port:04X} 00000000:0000 0A")));
    crate::support::signal(&editor.child, "-INT");
    assert_eq!(editor.child.wait().unwrap().code(), Some(130));
}

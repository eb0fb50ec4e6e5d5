//! Saving, uploading and building, all inside the recipe's folder.

use serde_json::{Value, json};

use super::RECIPE;
use super::client::Editor;
use crate::packs::tree;
use crate::support::Scratch;

fn save(editor: &Editor, name: &str, text: &str, former: Option<&str>) -> Value {
    editor.ask("save", json!({ "name": name, "text": text, "former": former }))["found"].take()
}

#[test]
fn a_file_that_was_changed_or_is_there_already_is_not_overwritten_unasked() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    assert_eq!(save(&editor, "a.toml", "one", None), Value::Null);
    assert_eq!(save(&editor, "a.toml", "two", None), "one");
    scratch.write("a.toml", "theirs");
    assert_eq!(save(&editor, "a.toml", "two", Some("one")), "theirs");
    let build = editor.ask("build", json!({ "name": "a.toml", "text": RECIPE }));
    assert_eq!(build["failure"], "a.toml has changed; save it again");
    assert_eq!(scratch.text("a.toml"), "theirs");

    // Whoever is reading the old file goes on with all of it.
    std::fs::hard_link(scratch.path("a.toml"), scratch.path("old")).unwrap();
    assert_eq!(save(&editor, "a.toml", "two", Some("theirs")), Value::Null);
    assert_eq!(["a.toml", "old"].map(|it| scratch.text(it)), ["two", "theirs"]);

    let upload = |content| editor.post("upload/my%20art.png", content).lines().remove(0);
    assert_eq!(["one", "two", "one"].map(upload), ["my art.png", "my art-2.png", "my art.png"]);
    assert_eq!(scratch.text("my art.png"), "one");
    assert_eq!(tree(&scratch.path("")).len(), 4);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_handed_out_outside_the_folder() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new();
    scratch.write("own/a.toml", RECIPE);
    scratch.write("other/b.toml", "theirs");
    symlink("../other/b.toml", scratch.path("own/b.toml")).unwrap();
    symlink("../other/new", scratch.path("own/loose")).unwrap();
    symlink("../other", scratch.path("own/output")).unwrap();
    let editor = Editor::of(scratch.command("edit --no-open own/a.toml").env("TMPDIR", "missing"));
    let full = scratch.path("other/c").display().to_string();
    for name in ["../other/c", "..", "", &full, "b.toml", "loose", "output/c", ".bashrc", "..\\c"] {
        let question = json!({ "name": name, "text": "mine", "former": "theirs" }).to_string();
        let upload = editor
            .post(&format!("upload/{}", name.replace('/', "%2F").replace('\\', "%5C")), "mine");
        let answers = [editor.post("save", &question), editor.post("read", &question), upload];
        assert_eq!(answers.map(|it| it.status), [400; 3], "{name}");
    }
    let build = || editor.ask("build", json!({ "name": "a.toml", "text": RECIPE }));
    assert!(build()["failure"].as_str().unwrap().contains("is not inside"));
    assert_eq!(scratch.text("other/b.toml"), "theirs");
    assert_eq!(tree(&scratch.path("other")).len(), 1);

    // Neither a proof nor a build has a temporary folder to write in.
    std::fs::remove_file(scratch.path("own/output")).unwrap();
    assert_eq!(editor.notes(RECIPE), [] as [Value; 0]);
    assert!(build()["result"]["pack"].is_object());
    assert_eq!(editor.get("built/a.toml/book.pdf").body, scratch.bytes("own/output/a/book.pdf"));
    assert_eq!(editor.get("built/a.toml/../../a.toml").status, 400);
}

#[cfg(unix)]
#[test]
fn the_command_that_it_gives_makes_the_same_bytes_from_anywhere() {
    let (scratch, name) = (Scratch::new(), "it's $a b.toml");
    let text = format!(
        "order = 'effort'\n{RECIPE}front = 'a.md'\nhints = true\n[[output]]\npath = 'a.html'\n"
    );
    scratch.write("own/a.md", "# Welcome");
    let editor = Editor::start(&scratch, "own");
    // The build then finds some of its puzzles among those of the proofs.
    editor.proof(&text.replace("count = 2", "count = 3"));
    save(&editor, name, &text, None);
    let built = editor.ask("build", json!({ "name": name, "text": text }))["result"].take();
    assert!(editor.get("built/it's%20$a%20b.toml/a.html").headers.contains("attachment"));

    let files = tree(&scratch.path("own/output"));
    std::fs::remove_dir_all(scratch.path("own/output")).unwrap();
    let command = built["command"].as_str().unwrap().replacen("sudoku-press", "\"$0\"", 1);
    let mut shell = scratch.program("sh");
    crate::support::Run::of(shell.args(["-c", &command, crate::support::PROGRAM])).success();
    assert!(files.len() >= 5 && files == tree(&scratch.path("own/output")));
}

#[test]
fn the_page_is_told_where_a_recipe_is_built() {
    let scratch = Scratch::new();
    scratch.write("own/vol.1.toml", RECIPE);
    let editor = Editor::start(&scratch, "own");
    let question = json!({ "name": "vol.1.toml", "text": RECIPE });
    let first = editor.listen("proof", question.clone()).next().unwrap();
    assert_eq!(first["draft"]["packFolder"], "output/vol.1/");
    editor.ask("build", question);
    assert!(scratch.path("own/output/vol.1/book.pdf").exists());
}

#[test]
fn slow_work_holds_nothing_up_and_stops_when_the_page_hangs_up() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    let endless =
        RECIPE.replace("difficulty = \"easy\"", "clues = 17\nsymmetry = 'none'\nbudget = 1e9");
    save(&editor, "a.toml", &endless, None);
    let work = ["proof", "build"].map(|path| {
        let mut lines = editor.listen(path, json!({ "name": "a.toml", "text": endless }));
        assert_eq!(lines.find(|it| it.get("progress").is_some()).unwrap()["progress"]["total"], 2);
        lines
    });
    assert_eq!(editor.proof(RECIPE)["book"]["pages"], 2);
    drop(work);
    // A build waits for the one before it to end.
    save(&editor, "a.toml", RECIPE, Some(&endless));
    assert!(
        editor.ask("build", json!({ "name": "a.toml", "text": RECIPE }))["result"]["pack"]
            .is_object()
    );
}

#[test]
fn a_new_recipe_gets_a_free_name_and_a_fresh_seed_and_only_recipes_are_listed() {
    let scratch = Scratch::new();
    scratch.write("book.toml", RECIPE);
    scratch.write("broken.toml", "[[section");
    scratch.write("output/book-2/puzzles.jsonl", "");
    scratch.ok("init kdp-6x9");
    let editor = Editor::start(&scratch, "next");
    let [one, other] = [(); 2].map(|()| editor.ask("start/book", json!({})));
    assert!(one[0] == "book-3.toml" && other[0] == one[0] && one[1] != other[1]);
    assert_eq!(
        editor.get("recipes").lines(),
        [json!([["book.toml", null], ["broken.toml", null]])]
    );
    assert_eq!(editor.get("files").lines()[0][3], "output/book-2/puzzles.jsonl");
    assert_eq!(editor.get("setup").lines()[0]["recipe"], "next.toml");
}

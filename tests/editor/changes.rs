//! What a change does to a recipe's text.

use serde_json::{Value, json};

use super::RECIPE;
use super::client::Editor;
use crate::support::Scratch;

const COMMENTED: &str = r#"# Mine
seed = 0x10   # in hex
count = 1_0
title = 'Old'   # the title

# First
[[section]]
difficulty = "easy"  # gentle

[[output]]
path = "a.jsonl"

# Second
[[section]]
difficulty = "medium"

[card]
license = "mit"  # not in the form
"#;

pub fn set(table: Value, key: &str, value: Value) -> Value {
    json!({ "action": "set", "table": table, "key": key, "value": value })
}

fn on_section(action: &str, index: usize) -> Value {
    json!({ "action": action, "list": "section", "index": index, "values": {} })
}

#[test]
fn a_change_leaves_all_else_as_it_was_typed_and_loses_no_comment() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    let first = "# First\n[[section]]\ndifficulty = \"easy\"  # gentle\n";
    let second = "# Second\n[[section]]\ndifficulty = \"medium\"\n";
    let replaced = |old, new| COMMENTED.replacen(old, new, 1);
    for (change, expected) in [
        (set(Value::Null, "title", json!("New")), replaced("'Old'", "\"New\"")),
        (set(Value::Null, "title", Value::Null), replaced("title = ", "# title = ")),
        (
            set(json!(["section", 1]), "count", json!("3")),
            replaced("medium\"\n", "medium\"\ncount = 3\n"),
        ),
        (on_section("swap", 0), replaced(first, "@").replace(second, first).replace('@', second)),
        (on_section("remove", 0), replaced(first, "# First\n# difficulty = \"easy\"  # gentle\n")),
    ] {
        let changed = editor.changed(COMMENTED, change.clone());
        assert_eq!(changed.replace("\n\n", "\n"), expected.replace("\n\n", "\n"), "{change}");
    }
}

#[test]
fn whatever_is_typed_is_read_back_as_it_is() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    for title in ["007", "1.10", "-0", "true", " a ", "\"\n[[section]]\n'''", "C:\\x # y", "\u{1}é"]
    {
        let text = editor.changed(RECIPE, set(Value::Null, "title", json!(title)));
        let read: toml::Table = text.parse().unwrap();
        assert_eq!(read["title"].as_str(), Some(title));
        assert_eq!(read["section"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn the_largest_seed_stays_what_it_is() {
    let (scratch, seed) = (Scratch::new(), u64::MAX);
    let text = Editor::start(&scratch, "")
        .changed(&format!("seed = {seed} # mine\n"), set(Value::Null, "count", json!("2")));
    assert_eq!(text, format!("seed = \"{seed}\" # mine\ncount = 2\n"));
}

#[test]
fn sections_are_changed_however_they_are_written() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    for section in [
        "[[section]]\nname = 'a'",
        "[section]\nname = 'a'",
        "section = [{ name = 'a' }]",
        "section.name = 'a'",
    ] {
        let mut text = format!("seed = 1\n{section} # why\n[[output]]\npath = 'a.txt'\n");
        for change in [
            set(json!(["section", 0]), "count", json!("2")),
            on_section("add", 0),
            on_section("swap", 0),
        ] {
            text = editor.changed(&text, change);
        }
        let expected =
            "section = [{ name = 'section-2', hide-name = true }, { name = 'a', count = 2 }]";
        let [read, expected] = [&*text, expected].map(|it| it.parse::<toml::Table>().unwrap());
        assert_eq!(read["section"], expected["section"], "{text}");
        assert!(text.contains("# why") && editor.notes(&text).is_empty(), "{text}");
    }
}

#[test]
fn a_section_gains_only_the_keys_that_its_own_change_calls_for() {
    let scratch = Scratch::new();
    let (editor, first) = (Editor::start(&scratch, ""), json!(["section", 0]));
    let clashing = format!("{RECIPE}[[section]]\nname = 'x'\n[[section]]\nname = 'x'\n");
    let changed = editor.changed(&clashing, set(first.clone(), "count", json!("3")));
    assert_eq!(changed.replace("count = 3\n", ""), clashing);

    let turned = format!("symmetry = 'rotate180'\n{RECIPE}");
    assert!(
        editor.notes(&editor.changed(&turned, set(first, "pattern", json!(["heart"])))).is_empty()
    );
    // An empty title is a blank heading, as it always was.
    let blank = RECIPE.replace("[[section]]", "template = 'a4'\n[[section]]\ntitle = ''");
    assert_eq!(editor.proof(&blank)["book"]["contents"][1][0], "");
}

#[test]
fn sections_never_clash_and_their_headings_follow_what_they_hold() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    let sections = "[[section]]\nname = 'diagonal'\nvariant = 'diagonal'\n[[section]]\n";
    let mut text = format!("{RECIPE}template = 'a4'\n{sections}");
    for change in [
        set(json!(["section", 1]), "variant", json!("classic")),
        set(json!(["section", 2]), "difficulty", json!("easy")),
        on_section("add", 0),
        set(json!(["section", 3]), "difficulty", json!("easy:1,medium:1")),
    ] {
        text = editor.changed(&text, change);
    }
    let contents = editor.proof(&text)["book"]["contents"].take();
    let titles = Vec::from_iter(contents.as_array().unwrap().iter().map(|it| &it[0]));
    assert_eq!(titles[1..6], ["Easy", "Medium", "Easy", "Easy", "Medium"], "{text}");
}

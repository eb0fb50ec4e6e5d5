//! What is shown is what is built, whatever was shown before.

use serde_json::{Value, json};

use super::RECIPE;
use super::changes::set;
use super::client::Editor;
use crate::support::Scratch;

/// The summary of a book, and every page of it.
fn all_of(editor: &Editor, text: &str) -> (Value, Vec<String>) {
    let proof = editor.proof(text);
    let pages = 1..=proof["book"]["pages"].as_u64().unwrap_or_else(|| panic!("{proof}"));
    let pages = pages.map(|page| editor.get(&format!("page/{}/{page}", proof["id"])));
    (
        proof["book"].clone(),
        pages.inspect(|it| assert_eq!(it.status, 200)).map(|it| it.text()).collect(),
    )
}

fn square(colour: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 1"><path d="M0 0h9v1z" fill="{colour}"/></svg>"#
    )
}

#[test]
fn nothing_that_is_kept_from_an_earlier_proof_shows_in_a_later_one() {
    let scratch = Scratch::new();
    scratch.write("a.md", "![](a.svg)");
    scratch.write("a.svg", square("red"));
    scratch.write("a.toml", RECIPE);
    scratch.ok("generate -d easy -o old.txt");
    let editor = Editor::start(&scratch, "");
    let mut text = format!("exclude = 'old.txt'\n{RECIPE}front = 'a.md'\nhints = true\n");
    let mut before = all_of(&editor, &text);
    let mut compare = |text: &str, what: &str| {
        let after = all_of(&editor, text);
        assert!(after != before, "{what} changed nothing");
        assert!(after == all_of(&Editor::start(&scratch, ""), text), "{what}");
        before = after;
    };
    scratch.write("a.svg", square("black"));
    compare(&text, "a picture");
    scratch.ok("generate -d easy -n 2 --seed 1 -o old.txt");
    compare(&text, "an exclusion");
    for (table, key, value) in [
        (json!(["section", 0]), "difficulty", "hard"),
        (json!(["section", 0]), "count", "3"),
        (Value::Null, "seed", "2"),
        (Value::Null, "start", "2027-01-01"),
        (Value::Null, "symbols", "shapes"),
        (Value::Null, "qr", "{link}"),
    ] {
        text = editor.changed(&text, set(table, key, json!(value)));
        compare(&text, key);
    }
}

#[test]
fn a_change_makes_only_the_puzzles_that_are_new() {
    let scratch = Scratch::new();
    let editor = Editor::start(&scratch, "");
    let makes = |text: &str| {
        let lines =
            editor.post("proof", json!({ "name": "a.toml", "text": text }).to_string()).lines();
        assert!(lines.last().unwrap()["result"]["book"].is_object());
        lines.iter().any(|line| line.get("progress").is_some())
    };
    assert!(makes(RECIPE));
    let restyled = RECIPE.replace("[[section]]", "language = 'de'\n[[section]]\ntitle = 'A'");
    assert!(!makes(&restyled));

    // With so small a budget, the first section could not be made again.
    let rare = RECIPE.replace("difficulty = \"easy\"", "technique = 'swordfish'\nbudget = 1");
    let starved = rare.replace("budget = 1", "budget = 0.001") + "[[section]]\n";
    assert!(editor.proof(&starved)["notes"].is_array());
    assert!(makes(&rare) && makes(&starved));
}

#[test]
fn every_choice_of_the_form_is_one_that_a_recipe_takes_and_every_flag_has_a_field() {
    let scratch = Scratch::new();
    let (editor, help) = (Editor::start(&scratch, ""), scratch.ok("generate -h"));
    let fields = editor.get("setup").lines().remove(0)["fields"].take();
    let fields = fields.as_array().unwrap();
    let flags = help
        .lines()
        .filter_map(|it| it.get(..8)?.ends_with("--").then(|| it[8..].split(' ').next())?);
    let without = Vec::from_iter(flags.filter(|&flag| fields.iter().all(|it| it["key"] != flag)));
    assert_eq!(without, ["output", "help", "threads", "quiet"]);

    let mut tried = 0;
    for field in fields {
        let (key, is_of_output) = (field["key"].as_str().unwrap(), field["owner"] == "output");
        for choice in field["choices"].as_array().unwrap() {
            let [top, own] = [!is_of_output, is_of_output]
                .map(|it| if it { format!("{key} = {choice}\n") } else { String::new() });
            let text = format!("{top}seed = 1\n[[section]]\n[[output]]\npath = 'a.csv'\n{own}");
            // A value that its option refuses is told under the key's name.
            let refusal = format!("`{key}`:");
            assert!(!editor.proof(&text).to_string().contains(&refusal), "{key} = {choice}");
            tried += 1;
        }
    }
    assert!(tried > 150 && editor.proof("paper = 'pink'").to_string().contains("`paper`:"));
}

#[test]
fn every_starting_point_has_a_page_and_every_template_starts_without_a_warning() {
    let scratch = Scratch::new();
    let (editor, listed) = (Editor::start(&scratch, ""), scratch.ok("init"));
    let starts = editor.get("setup").lines().remove(0)["starts"].take();
    let built_in =
        listed.split("Languages:").next().unwrap().lines().filter(|it| it.starts_with(' '));
    assert_eq!(starts.as_array().unwrap().len(), built_in.count());
    for start in starts.as_array().unwrap() {
        let name = start["name"].as_str().unwrap();
        assert!(
            editor.get(&format!("sample/{name}")).text().matches("<path").count() > 10,
            "{name}"
        );
        if start["isTemplate"] == true {
            let text = editor.ask(&format!("start/{name}"), json!({}))[1].take();
            let mut notes = editor.notes(text.as_str().unwrap());
            // IngramSpark wants three things that only the maker knows.
            let is_asked = |it: &Value| {
                ["isbn", "published", "spine"].iter().any(|key| it["spots"][0]["key"] == *key)
            };
            notes.retain(|it| it["severity"] != "note" && !(name == "ingram-6x9" && is_asked(it)));
            assert_eq!(notes, [] as [Value; 0], "{name}");
        }
    }
}

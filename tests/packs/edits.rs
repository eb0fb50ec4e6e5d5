//! What people and their tools do to a pack folder, and what a build does about it.

use super::{edit, with_recipe};
use crate::support::Scratch;

const RECIPE: &str = "seed = 1\n[[section]]\ncount = 2\n[[output]]\npath = 'a.jsonl'\n[card]\n";

fn built() -> Scratch {
    let scratch = with_recipe(RECIPE);
    scratch.ok("build r.toml");
    scratch
}

#[test]
fn an_edited_file_is_kept_aside_each_time() {
    let (scratch, card) = (built(), "output/r/README.md");
    let ours = scratch.text(card);
    for (text, aside) in [("mine", "README.md.edited"), ("more", "README.md.edited-2")] {
        scratch.write(card, text);
        scratch.run("build -q r.toml").says(&["README.md was changed", aside]);
        assert_eq!(
            (scratch.text(card), scratch.text(&format!("output/r/{aside}"))),
            (ours.clone(), text.into())
        );
    }
    assert_eq!(scratch.run("build -q r.toml").stderr, "");
    scratch.ok("build r.toml --check");

    edit(&scratch, "output/r/manifest.json", "{", "{\"mine\": 1,");
    scratch.run("build -q r.toml").says(&["manifest.json.edited"]);

    scratch.write(card, "no longer made");
    edit(&scratch, "r.toml", "[card]\n", "");
    scratch.run("build -q r.toml").says(&["README.md.edited-3"]);
    assert!(!scratch.path(card).exists());
}

#[test]
fn attributes_that_others_add_stay_and_are_no_finding() {
    let (scratch, file) = (built(), "output/r/.gitattributes");
    let (ours, theirs) = (scratch.text(file), "*.parquet filter=lfs diff=lfs merge=lfs -text\n");
    scratch.write(file, ours.clone() + theirs);
    for args in ["verify output/r", "build r.toml --check", "build r.toml"] {
        assert_eq!(scratch.run(&format!("{args} -q")).says(&[]).stderr, "");
    }
    assert_eq!(scratch.text(file), ours.clone() + theirs);
    scratch.write(file, theirs);
    scratch.run("verify output/r").fails(1, &["1 finding"]);
    scratch.write("clone/.gitattributes", theirs);
    for folder in ["output/r", "clone"] {
        scratch.run(&format!("build -q r.toml --out {folder}")).says(&["added a rule"]);
        assert_eq!(scratch.text(&format!("{folder}/.gitattributes")), ours.clone() + theirs);
    }
}

#[test]
fn a_manifest_in_conflict_says_how_to_go_on() {
    let (scratch, file) = (built(), "output/r/manifest.json");
    let ours = scratch.text(file);
    scratch.write(file, format!("<<<<<<< HEAD\n{ours}=======\n{ours}>>>>>>> theirs\n"));
    scratch.run("build r.toml").fails(2, &["merge conflict", "git checkout --ours"]);
    scratch.write(file, "{");
    scratch.run("build r.toml").fails(2, &["move the folder away"]);
}

#[test]
fn names_stay_text_in_the_card() {
    let names = "name = '<b>'\ncount = 1\n[[section]]\nname = '[l](u) a_b *c*'\ncount = 1";
    let scratch = with_recipe(&format!("title = '<i>'\n{}", RECIPE.replace("count = 2", names)));
    scratch.ok("build r.toml");
    let card = scratch.text("output/r/README.md");
    for text in ["# &lt;i&gt;\n", "| &lt;b&gt; |", "| \\[l\\]\\(u) a_b \\*c\\* |"] {
        assert!(card.contains(text), "{card}");
    }
}

#[test]
fn the_lock_is_on_a_file() {
    let scratch = with_recipe(RECIPE);
    scratch.ok("build r.toml --shard 1/2");
    let lock = std::fs::File::open(scratch.path("output/r/parts/lock")).unwrap();
    lock.lock_shared().unwrap();
    scratch.ok("build r.toml --shard 2/2");
    scratch.run("build r.toml").fails(2, &["another build is at work"]);
    drop(lock);
    scratch.ok("build r.toml");
    assert!(!scratch.path("output/r/parts").exists());
}

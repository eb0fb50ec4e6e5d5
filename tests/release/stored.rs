//! What each release stored. These files never change, and every later version must open them.

use super::in_checkout;
use crate::books::reader::{has_pdf_tools, text};
use crate::packs::tree;
use crate::support::Scratch;

/// A copy of what that version stored.
fn version(number: u8) -> Scratch {
    let scratch = Scratch::new();
    for (path, content) in tree(&in_checkout(&format!("tests/fixtures/v{number}"))) {
        content.into_iter().for_each(|content| scratch.write(path.to_str().unwrap(), content));
    }
    scratch
}

#[test]
fn a_version_1_pack_verifies_and_each_of_its_data_files_reads_back() {
    let scratch = version(1);
    scratch.ok("verify pack");
    let read = |name: &str| {
        scratch.ok(&format!("export pack/{name} --format csv --fields index,puzzle,regions"))
    };
    let expected = read("all.json");
    assert_eq!(expected.lines().count(), 1 + 17);
    for name in ["all.jsonl.gz", "all.csv", "all.parquet", "all.txt"] {
        assert_eq!(read(name), expected, "{name}");
    }
}

#[test]
fn a_version_1_recipe_gives_the_same_text_files_over_its_old_manifest() {
    let scratch = version(1);
    let texts = || {
        ["all.json", "all.csv", "all.txt", "test.sdm", "test.opensudoku"]
            .map(|it| scratch.text(&format!("pack/{it}")))
    };
    let before = texts();
    scratch.ok("build recipe.toml --out pack --append-only");
    assert_eq!(texts(), before);
}

#[test]
fn null_ratings_and_copies_on_every_shape_stay_as_they_were() {
    let scratch = version(1);
    for (pack, texts) in [("unrated", &["all.jsonl", "all.csv"][..]), ("copies", &["all.csv"])] {
        scratch.ok(&format!("verify {pack}"));
        scratch.ok(&format!("build {pack}.toml --out again-{pack}"));
        for name in texts {
            let [new, old] = ["again-", ""].map(|it| scratch.text(&format!("{it}{pack}/{name}")));
            assert_eq!(new, old, "{pack}/{name}");
        }
    }
    scratch.ok("build copies.toml --out copies --check");
    assert_eq!(scratch.ok("export nulls.jsonl --format jsonl"), scratch.text("nulls.jsonl"));
}

#[test]
fn a_picture_keeps_its_text() {
    let scratch = version(1);
    let args = "generate --seed 1 --size 6 --variant jigsaw --solutions only --format svg";
    assert_eq!(scratch.ok(args), scratch.text("picture.svg"));
}

#[test]
fn a_version_2_pack_verifies_and_each_of_its_data_files_reads_back() {
    let scratch = version(2);
    scratch.ok("verify kinds");
    let read = |name: &str| {
        let fields = "--fields puzzle,variant,box,regions,constraints";
        scratch.ok(&format!("export kinds/{name} --no-rating --format jsonl {fields}"))
    };
    let all = read("all.json");
    assert_eq!(all.lines().count(), 32);
    for name in ["all.jsonl.gz", "all.csv", "all.parquet", "all.txt"] {
        assert_eq!(read(name), all, "{name}");
    }
    let some = ["single.fpuzzles", "prompts.jsonl", "pairs.data", "test.npz", "test.opensudoku"];
    for (name, count) in some.into_iter().zip([18, 2, 2, 2, 2]) {
        assert_eq!(read(name).lines().filter(|it| all.contains(it)).count(), count, "{name}");
    }
}

#[test]
fn a_version_2_recipe_gives_the_same_text_files_over_its_old_manifest() {
    let scratch = version(2);
    let texts = || {
        let mut files = tree(&scratch.path("kinds"));
        // The bytes of these hold only within a release.
        let loose = [".pdf", ".png", ".html", ".npz", ".parquet", ".gz", "manifest.json"];
        files.retain(|path, _| !loose.iter().any(|it| path.to_str().unwrap().ends_with(it)));
        files
    };
    let before = texts();
    scratch.ok("build kinds.recipe.toml --out kinds --append-only");
    assert!(before.len() >= 12 && texts() == before);
}

#[test]
fn version_2_templates_stored_and_built_in_keep_their_page_sizes() {
    let scratch = version(2);
    let summary = scratch.run("build books.recipe.toml").says(&["own-front.png"]).stderr;
    let sizes = summary
        .lines()
        .filter_map(|line| line.split_once(" pages of ")?.1.split_once(" (").map(|it| it.0));
    assert_eq!(Vec::from_iter(sizes), Vec::from_iter(scratch.text("books.txt").lines()));
    if has_pdf_tools() {
        let words = text(&scratch, "output/books.recipe/own.pdf");
        assert!(
            ["Rätsel 101", "For the patient", "Made of four"].iter().all(|it| words.contains(it))
        );
    }
}

#[test]
fn newer_formats_are_refused_by_name() {
    for (file, from, to, command) in [
        ("pack/manifest.json", "\"format\": 1", "\"format\": 2", "verify pack"),
        ("pack/manifest.json", "\"format\": 1", "\"format\": 2", "build recipe.toml --out pack"),
        ("pack/all.json", "\"format\": 1", "\"format\": 2", "solve pack/all.json"),
        ("recipe.toml", "format = 1", "format = 2", "build recipe.toml"),
        ("template.toml", "format = 1", "format = 2", "build recipe.toml"),
    ] {
        let scratch = version(1);
        scratch.write(file, scratch.text(file).replacen(from, to, 1));
        scratch.run(command).fails(2, &[file, "format 2"]);
    }
}

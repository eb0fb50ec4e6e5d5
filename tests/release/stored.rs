//! What version 1 stored. These files never change, and every later version must open them.

use super::in_checkout;
use crate::packs::tree;
use crate::support::Scratch;

/// A copy of the version 1 recipe, template and pack.
fn version_1() -> Scratch {
    let scratch = Scratch::new();
    for (path, content) in tree(&in_checkout("tests/fixtures/v1")) {
        content.into_iter().for_each(|content| scratch.write(path.to_str().unwrap(), content));
    }
    scratch
}

#[test]
fn a_version_1_pack_verifies_and_each_of_its_data_files_reads_back() {
    let scratch = version_1();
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
    let scratch = version_1();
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
    let scratch = version_1();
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
    let scratch = version_1();
    let args = "generate --seed 1 --size 6 --variant jigsaw --solutions only --format svg";
    assert_eq!(scratch.ok(args), scratch.text("picture.svg"));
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
        let scratch = version_1();
        scratch.write(file, scratch.text(file).replacen(from, to, 1));
        scratch.run(command).fails(2, &[file, "format 2"]);
    }
}

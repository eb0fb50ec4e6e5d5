//! The page that plays a pack, as a file. `tests/browser` plays it.

use crate::support::{Run, Scratch};

fn data_of(page: &str) -> serde_json::Value {
    let json = page.split_once("id=\"pack\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_year_of_long_chains_is_under_two_megabytes() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 365 --rating 8.3-9.0 --seed 1 -o year.html");
    let page = scratch.text("year.html");
    assert!(page.len() < 2_000_000, "{}", page.len());
    assert_eq!(data_of(&page)["puzzles"].as_array().unwrap().len(), 365);
}

#[test]
fn every_variant_gives_the_same_bytes_from_any_command_and_threads() {
    let scratch = Scratch::new();
    let made = sudoku_press_pack::Variant::ALL.iter().map(|variant| {
        scratch.ok(&format!("generate --seed 1 -d easy --format jsonl --variant {variant}"))
    });
    scratch.write("all.jsonl", made.collect::<String>());
    scratch.ok("export all.jsonl --threads 1 -o one.html");
    scratch.ok("export all.jsonl --threads 3 -o three.htm");
    assert!(scratch.bytes("one.html") == scratch.bytes("three.htm"));
    let shapes = &data_of(&scratch.text("one.html"))["shapes"];
    assert_eq!(shapes.as_array().unwrap().len(), sudoku_press_pack::Variant::ALL.len());

    scratch.ok("generate -d easy:2,hard:2 --seed 1 -o made.html -o made.csv");
    scratch.ok("export made.csv -o again.html");
    assert!(scratch.bytes("made.html") == scratch.bytes("again.html"));
}

#[test]
fn what_a_maker_types_adds_no_element_and_no_blank() {
    let scratch = Scratch::new();
    let title = "</script><b a=\"{{script}}\"> & <!-- {number}";
    Run::of(scratch.command("generate --seed 1 -o a.html --title").arg(title)).success();
    scratch.ok("generate --seed 1 -o plain.html");
    let [page, plain] = ["a.html", "plain.html"].map(|it| scratch.text(it));
    assert_eq!(page.matches('<').count(), plain.matches('<').count());
    assert_eq!(data_of(&page)["title"], title);
}

#[test]
fn what_a_page_cannot_be_is_refused_before_any_work() {
    let scratch = Scratch::new();
    for (args, cause) in [
        ("generate -n 10001 -d extreme -o a.html", "at most 10000 puzzles"),
        ("grids -o a.html", "nothing to play"),
        ("explain 1.....2..3.....4 -o a.html", "no place for steps"),
        ("generate -o a.html --solutions none", "--solutions is for"),
        ("generate -o a.html --cover c.pdf", "a cover needs a book"),
    ] {
        scratch.run(args).fails(2, &[cause]);
    }
    assert!(!scratch.path("a.html").exists());
    let both = "generate -q --seed 1 -o a.html -o a.pdf --solutions none";
    scratch.run(both).says(&["a.html holds the solutions"]);
    scratch.run("generate -q --seed 1 -o a.html --per-page 2").says(&["changes no output"]);
    scratch.run("solve a.html").fails(2, &["a.html", "web page"]);
}

#[test]
fn a_pack_with_a_page_is_checked_and_verified() {
    let scratch = Scratch::new();
    let outputs = "output = [{ path = 'index.html', language = 'fr' }, { path = 'a.csv' }]";
    scratch.write("r.toml", format!("seed = 1\nsection = [{{ count = 3 }}]\n{outputs}"));
    assert_eq!(scratch.run("build -q r.toml").says(&[]).stderr, "");
    scratch.ok("build r.toml --check");
    scratch.run("verify output/r").says(&["3 puzzles"]);
    assert!(scratch.text("output/r/index.html").contains("<html lang=\"fr\""));
}

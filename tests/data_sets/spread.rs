//! `--spread` and `--bins`.

use super::tally;
use crate::generate::{column, made};
use crate::support::{Scratch, records};

#[test]
fn a_plain_range_keeps_its_puzzles_and_says_that_it_is_uneven() {
    let scratch = Scratch::new();
    for range in ["--clues 24-34", "--rating 1.5-4.0"] {
        let request = format!("generate -n 5 --seed 1 {range}");
        let plain = scratch.run(&request).says(&["--spread even"]);
        let natural = scratch.run(&format!("{request} --spread natural")).says(&[]);
        assert!(plain.stdout == natural.stdout && !natural.stderr.contains("--spread"));
    }
}

#[test]
fn a_higher_count_only_adds_puzzles() {
    let [few, many] = [7, 12].map(|count| made(&format!("-n {count} --clues 26-30 --spread even")));
    assert!(tally(&few, "clues").into_values().eq([2, 2, 1, 1, 1]));
    assert!(column(&few, "puzzle").iter().all(|it| column(&many, "puzzle").contains(it)));
}

#[test]
fn bins_may_be_of_clues_and_two_ranges_give_every_pair() {
    let wide = made("-n 40 --clues 24-40 --bins 24,26,36,40");
    for (at, record) in wide.iter().enumerate() {
        let bin = &[24..=25, 26..=35, 36..=39, 40..=40][at / 10];
        assert!(bin.contains(&record["clues"].as_u64().unwrap()), "{record}");
    }
    for request in ["-d medium,hard", "--rating 2.0-3.4"] {
        let pairs = made(&format!("-n 12 {request} --clues 27-28 --spread even"));
        let names = ["hard-27-clues", "hard-28-clues", "medium-27-clues", "medium-28-clues"];
        assert_eq!(tally(&pairs, "section"), names.map(|it| (it.to_owned(), 3)).into());
        assert!(pairs.iter().all(|it| {
            it["section"] == format!("{}-{}-clues", it["difficulty"].as_str().unwrap(), it["clues"])
        }));
    }
}

#[test]
fn what_cannot_be_shared_is_named() {
    let scratch = Scratch::new();
    let run = |args: &str| scratch.run(&format!("generate -q --seed 1 --format jsonl {args}"));
    let turned =
        run("-n 4 --clues 28-33 --spread even --symmetry rotate90").says(&["30, 31 clues"]);
    assert!(tally(&records(&turned.stdout), "clues").into_keys().eq(["28", "29", "32", "33"]));
    run("-n 2 --clues 28-33 --spread even").says(&["only the first 2 of 6 bins"]);
    run("-n 18 --clues 17-34 --spread even --budget 0.001")
        .fails(1, &["-clues", "leave this bin out"]);
    for (args, cause) in [
        ("--spread even", "give --clues or --rating"),
        ("--spread evenly --clues 24-30", "choose from natural, even"),
        ("--rating 2-5 --bins 3,4", "begin with 2.0"),
        ("--rating 2-5 --bins 2,6", "none above 5.0"),
        ("--bins 3,2", "rising numbers"),
        ("--bins nan", "rising numbers"),
        ("--bins 1e300", "--bins"),
        ("--clues 24-30 --bins 24,26.5", "no count of clues"),
        ("--bins 2,3 --spread natural", "--spread even"),
    ] {
        run(args).fails(2, &[cause]);
    }
}

#[test]
fn a_recipe_selects_and_guards_all_the_bins_of_a_section() {
    let scratch = Scratch::new();
    let recipe = |sections: &str| {
        let train = "[[section]]\nname = 'train'\ncount = 6\nrating = '1.5-4.0'\nbins = [1.5, 2.5]";
        let test = "[[section]]\nname = 'test'\ncount = 3\nclues = '26-28'\nspread = 'even'";
        let output = format!("[[output]]\npath = 'a.jsonl'\nsections = [{sections}]");
        scratch.write("r.toml", format!("seed = 1\n{train}\n{test}\n{output}"));
    };
    recipe("'train', 'test'");
    scratch.ok("build r.toml --out pack");
    let sections = tally(&records(&scratch.text("pack/a.jsonl")), "section");
    assert_eq!((sections["train-from-2.5"], sections["test-27-clues"], sections.len()), (3, 1, 5));
    scratch.ok("verify pack");
    for (kept, lost) in [("'train'", "test-26-clues"), ("'test'", "train-from-1.5")] {
        recipe(kept);
        let run = scratch.run("build r.toml --out pack --append-only").fails(1, &[]);
        assert!((run.stdout + &run.stderr).contains(lost), "{lost}");
    }
}

#[test]
fn bins_that_share_their_dates_are_warned_of() {
    let scratch = Scratch::new();
    let section = "[[section]]\ncount = 4\nclues = '30-31'\nspread = 'even'\nstart = 2027-01-01";
    scratch.write("r.toml", format!("seed = 1\n{section}\n[[output]]\npath = 'a.csv'"));
    scratch.run("build -q r.toml").says(&["line 6", "all of them begin on this date"]);
}

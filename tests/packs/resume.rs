//! Whatever happens to a build, the next one gives the bytes of an undisturbed run.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::{edit, tree, with_recipe};
use crate::support::{PROGRAM, Run, Scratch, has_programs, wait_until};

/// The small section has many equivalents, which are settled across parts.
const RECIPE: &str = "seed = 5\norder = 'mixed'\n\
    [[section]]\nname = 'small'\nsize = 4\ncount = 32\n\
    [[section]]\ndifficulty = 'hard'\ncount = 1024\n\
    [[output]]\npath = 'a.jsonl'\n[[output]]\npath = 'data/a.parquet'\n";
const PARTS: usize = 16 + 64;

static UNDISTURBED: LazyLock<BTreeMap<PathBuf, Option<Vec<u8>>>> = LazyLock::new(|| {
    let scratch = with_recipe(RECIPE);
    scratch.ok("build r.toml --threads 1");
    tree(&scratch.path("output/r"))
});

fn parts(scratch: &Scratch, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(scratch.path(folder).join("parts")).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "part"));
    paths.sort();
    paths
}

/// Builds, and requires that exactly `found` parts did not have to be made again.
#[track_caller]
fn assert_finishes(scratch: &Scratch, found: usize) {
    let run = scratch.run("build r.toml");
    assert!(
        run.stderr.contains(&format!("{} made, {found} found", PARTS - found)),
        "{}",
        run.stderr
    );
    assert!(tree(&scratch.path("output/r")) == *UNDISTURBED);
}

#[test]
fn shards_run_at_once_under_gnu_parallel() {
    if !has_programs(&["parallel"]) {
        return;
    }
    let scratch = with_recipe(RECIPE);
    let mut parallel = scratch.program("parallel");
    parallel
        .args(["-j5", "-q", PROGRAM])
        .args("build r.toml --shard {}/5 ::: 1 2 3 4 5".split(' '));
    Run::of(parallel.env("HOME", scratch.path("."))).success();
    assert_finishes(&scratch, PARTS);
}

#[test]
fn shards_made_apart_are_copied_together_and_bad_parts_are_made_again() {
    let scratch = with_recipe(RECIPE);
    scratch.ok("build r.toml --shard 1/4");
    scratch.ok("build r.toml --shard 2/4 --out elsewhere");
    for part in parts(&scratch, "elsewhere") {
        fs::copy(&part, scratch.path("output/r/parts").join(part.file_name().unwrap())).unwrap();
    }
    scratch.write("other.toml", RECIPE);
    edit(&scratch, "other.toml", "seed = 5", "seed = 6");
    scratch.ok("build other.toml --shard 1/40");

    let (ours, foreign) = (parts(&scratch, "output/r"), parts(&scratch, "output/other"));
    let mut bytes = fs::read(&ours[0]).unwrap();
    fs::write(&ours[0], &bytes[..bytes.len() - 1]).unwrap();
    bytes = fs::read(&ours[1]).unwrap();
    bytes[100] ^= 1;
    fs::write(&ours[1], bytes).unwrap();
    fs::copy(&foreign[0], &ours[2]).unwrap();
    fs::copy(&foreign[0], ours[2].with_file_name(foreign[0].file_name().unwrap())).unwrap();
    assert_finishes(&scratch, PARTS / 2 - 3);
}

#[test]
fn a_killed_build_goes_on_where_it_stopped() {
    for finished in [1, PARTS / 2, PARTS] {
        let scratch = with_recipe(RECIPE);
        let mut child = scratch.command("build r.toml -q").spawn().unwrap();
        let manifest = scratch.path("output/r/manifest.json");
        wait_until(|| parts(&scratch, "output/r").len() >= finished || manifest.exists());
        child.kill().unwrap();
        child.wait().unwrap();
        assert_finishes(&scratch, parts(&scratch, "output/r").len());
    }
}

#[test]
fn a_build_killed_between_its_renames_is_finished_by_the_next() {
    let scratch = with_recipe(RECIPE);
    let content = |name: &str| UNDISTURBED[&PathBuf::from(name)].clone().unwrap();
    scratch.write("output/r/parts/pending.json", content("manifest.json"));
    scratch.write("output/r/parts/staged/data/a.parquet", content("data/a.parquet"));
    scratch.write("output/r/a.jsonl", content("a.jsonl"));
    assert_finishes(&scratch, 0);
}

#[cfg(unix)]
#[test]
fn a_build_has_the_folder_to_itself_and_keeps_its_parts_on_ctrl_c() {
    let scratch = with_recipe(&RECIPE.replace("1024", "200000"));
    let mut child = scratch.command("build r.toml -q --threads 1").spawn().unwrap();
    wait_until(|| parts(&scratch, "output/r").len() >= 16);
    scratch.run("build r.toml").fails(2, &["another build"]);
    scratch.run("build r.toml --shard 1/2").fails(2, &["another build"]);
    crate::support::signal(&child, "-INT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    scratch.write("r.toml", RECIPE);
    assert_finishes(&scratch, 16);
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_no_part() {
    let scratch = with_recipe(RECIPE);
    // A limit on the size of files fails writes as a full disk does. Parts fit under it.
    let script = "trap '' XFSZ; ulimit -f 40; exec \"$0\" build r.toml";
    Run::of(scratch.program("sh").args(["-c", script, PROGRAM]))
        .fails(2, &["cannot write output/r/"]);
    assert!(!scratch.path("output/r/a.jsonl").exists());
    assert_finishes(&scratch, PARTS);
}

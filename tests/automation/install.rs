//! The action installs the release that it is pinned to, and nothing else.

use std::fs;

use super::runner::{RELEASES, Runner, VERSION};

fn archive() -> String {
    format!("{RELEASES}/v{VERSION}/sudoku-press-{VERSION}-linux-x64.tar.gz")
}

fn checksum(runner: &Runner) -> String {
    runner.scratch.text(&format!("{RELEASES}/v{VERSION}/SHA256SUMS"))[..64].to_owned()
}

#[track_caller]
fn assert_installs(runner: &Runner, inputs: &[(&str, &str)]) {
    assert!(runner.action(inputs).success().contains("nothing is checked"));
    let folder = runner.scratch.text("job/temp/path");
    for file in ["sudoku-press", "LICENSE", "OFL.txt"] {
        assert!(runner.scratch.path(folder.trim()).join(file).is_file(), "{file}");
    }
}

#[test]
fn a_second_job_downloads_nothing() {
    let Some(runner) = Runner::new() else { return };
    let sha256 = checksum(&runner).to_uppercase();
    assert_installs(&runner, &[]);
    fs::remove_file(runner.scratch.path(&archive())).unwrap();
    assert_installs(&runner, &[("version", &format!("v{VERSION}"))]);
    fs::remove_dir_all(runner.scratch.path("server")).unwrap();
    assert_installs(&runner, &[("sha256", &sha256)]);
    runner.action(&[]).fails(1, &["::error::cannot download", "SHA256SUMS"]);
}

#[test]
fn a_damaged_cache_is_passed_over_and_a_damaged_release_is_refused() {
    let Some(runner) = Runner::new() else { return };
    runner.scratch.write(&format!("cache/sudoku-press-{}", checksum(&runner)), "damaged");
    assert_installs(&runner, &[]);
    runner.action(&[("sha256", &"0".repeat(64))]).fails(1, &["nothing was installed"]);
    runner.scratch.write(&archive(), "damaged too");
    runner.action(&[]).fails(1, &["nothing was installed"]);
    assert_eq!(runner.scratch.text("job/temp/path"), "");
}

#[test]
fn a_local_copy_of_the_action_needs_a_mirror() {
    let Some(mut runner) = Runner::new() else { return };
    runner.set("github.action_repository", "");
    runner.action(&[]).fails(1, &["set 'releases'"]);
    assert_installs(&runner, &[("releases", &(runner.url(RELEASES) + "/"))]);
}

#[test]
fn bad_inputs_are_named() {
    let Some(runner) = Runner::new() else { return };
    runner.scratch.write(&format!("{RELEASES}/v0.0.1/SHA256SUMS"), "");
    for (name, value, words) in [
        ("version", "latest", "give a whole version"),
        ("version", "1", "give a whole version"),
        ("version", "0.0.2", "cannot download"),
        ("version", "0.0.1", "has no sudoku-press-0.0.1-linux-x64.tar.gz"),
        ("version", "1.0.0\n100%", "not '1.0.0%0A100%25'"),
        ("sha256", "abc", "give 64 hexadecimal digits"),
        ("releases", "file:///a\nb", "without spaces"),
        ("committed", "some", "give all or manifest"),
        ("append-only", "yes", "give true or false"),
        ("out", "packs", "need a 'recipe'"),
        ("recipe", "lost.toml", "there is no recipe lost.toml"),
    ] {
        runner.action(&[(name, value)]).fails(1, &["::error::", words]);
    }
}

//! The rules that every output keeps: early refusals, and all files or none.

use super::listing;
use crate::support::{Scratch, records};

fn scratch_with_puzzles() -> Scratch {
    let scratch = Scratch::new();
    scratch.ok("generate -n 3 --seed 1 -o in.jsonl");
    scratch
}

#[test]
fn bad_outputs_are_refused_and_leave_nothing() {
    let scratch = scratch_with_puzzles();
    let refusals = [
        ("export in.jsonl -o new/a.csv -o a.docx", "a.docx: unknown extension"),
        ("export in.jsonl -o ./new/../in.jsonl", "also an input"),
        ("generate --exclude in.jsonl -o in.jsonl", "also an input or an exclusion"),
        ("generate -o a.csv -o new/../a.csv", "twice"),
        ("generate -o a.pdf --cover a.pdf", "twice"),
        ("generate -o new/deep/a.csv -o in.jsonl/a.csv", "cannot write in.jsonl/a.csv"),
        ("generate -o . --format csv", "it is a folder"),
        ("generate -o a.parquet.gz", "`.gz` is for text formats"),
        ("generate -o a.csv --cover c.pdf", "a cover needs a book"),
        ("generate -n 10001 -o a.png", "limit of 20000"),
        ("generate -n 2 --format svg", "one picture"),
        ("generate --variant jigsaw -o a.line", "no place for the regions"),
        ("generate --variant jigsaw --fields puzzle -o a.csv", "without its regions"),
        ("generate --variant killer -o a.line", "no place for the markings; use jsonl"),
        ("generate --variant killer --fields puzzle -o a.csv", "add `constraints` to --fields"),
        ("generate --variant samurai -o a.fpuzzles", "f-puzzles has no grids that overlap"),
        ("generate --variant twin --fields link -o a.csv", "twin has no `link`"),
        ("generate --variant samurai -o a.sdm", "classic"),
        ("generate --variant diagonal -o a.sdm", "classic"),
        ("generate --size 6 -o a.opensudoku", "classic 9×9"),
        ("generate --fields puzzle,puzzle", "twice"),
        ("generate --fields puzle", "unknown field `puzle`"),
        ("generate --fields puzzle -o a.txt", "--fields is for"),
        ("generate --no-rating --fields rating", "--no-rating"),
        ("generate --solutions none -o a.json", "--solutions is for"),
        ("generate --blank 5", "would not read back"),
        ("solve in.jsonl --threads 0", "from 1 to 1024"),
    ];
    for (args, phrase) in refusals {
        let run = scratch.run(&format!("{args} -q")).fails(2, &[phrase]);
        assert_eq!(run.stdout, "", "{args}");
        assert_eq!(listing(&scratch, "."), ["in.jsonl"], "{args}");
    }
}

#[test]
fn a_failure_half_way_leaves_older_files_as_they_were() {
    let scratch = scratch_with_puzzles();
    scratch.write("bad.txt", scratch.ok("export in.jsonl").repeat(700) + "12345\n");
    scratch.write("old.jsonl", "old");
    scratch.run("solve bad.txt -o old.jsonl -o new/a.txt").fails(2, &["bad.txt, line 2101"]);
    assert_eq!(scratch.text("old.jsonl"), "old");
    assert_eq!(listing(&scratch, "."), ["bad.txt", "in.jsonl", "old.jsonl"]);
}

#[test]
fn fields_blank_and_solutions_shape_the_output() {
    let scratch = scratch_with_puzzles();
    let first = &records(&scratch.text("in.jsonl"))[0];
    let zeros = first["puzzle"].as_str().unwrap().replace('.', "0");
    let csv = scratch.ok("export in.jsonl --format csv --fields clues,puzzle,date --blank 0");
    assert!(csv.starts_with(&format!("clues,puzzle,date\n{},{zeros},\n", first["clues"])), "{csv}");
    assert!(
        scratch
            .ok("export in.jsonl --fields size,date")
            .starts_with("{\"size\":9,\"date\":null}\n")
    );

    let captions = |flag: &str| {
        let text = scratch.ok(&format!("export in.jsonl --format txt {flag}"));
        text.lines().filter_map(|line| line.matches(['P', 'S']).next()).collect::<String>()
    };
    assert_eq!(
        ["", "--solutions none", "--solutions only"].map(captions),
        ["PPPSSS", "PPP", "SSS"]
    );
}

#[test]
fn a_book_flag_that_no_output_obeys_gets_a_warning() {
    let scratch = Scratch::new();
    let warnings =
        |args: &str| scratch.run(&format!("generate --seed 1 -q {args}")).says(&[]).stderr;
    assert_eq!(
        warnings("--title T --grid-size 5cm --hints -o a.json -o a.svg"),
        "warning: --title changes no output; it is for opensudoku, pdf, html\n\
         warning: --hints changes no output; it is for pdf\n"
    );
    assert!(warnings("--template kids").contains("--template changes no output"));
    assert_eq!(warnings("-d hard --title T --hints --template kids -o a.json -o a.pdf"), "");
}

#[test]
fn json_has_a_head_and_one_record_a_line() {
    let scratch = scratch_with_puzzles();
    let json = scratch.ok("generate -n 3 --seed 1 --format json");
    let lines = scratch.text("in.jsonl").trim_end().replace('\n', ",\n");
    assert_eq!(
        json,
        format!(
            "{{\"format\": 1, \"generator\": 1, \"seed\": \"1\", \"puzzles\": [\n{lines}\n]}}\n"
        )
    );
}

#[test]
fn pictures_are_numbered() {
    let scratch = scratch_with_puzzles();
    scratch.ok("generate -n 2 -o p/a.b.svg");
    scratch.ok("generate -o p/c.png --solutions none");
    let names =
        ["a.b-001-solution.svg", "a.b-001.svg", "a.b-002-solution.svg", "a.b-002.svg", "c-001.png"];
    assert_eq!(listing(&scratch, "p"), names);
    assert!(scratch.bytes("p/c-001.png").starts_with(b"\x89PNG"));
    assert_eq!(scratch.ok("generate --format svg").matches("<svg").count(), 1);
}

#[test]
fn a_title_stays_text_in_xml() {
    let scratch = scratch_with_puzzles();
    let xml = scratch.ok("export in.jsonl --format opensudoku --title </name>&\u{1}x");
    assert!(
        xml.contains("<opensudoku>\n  <name>&lt;/name&gt;&amp; x</name>\n  <game data=\""),
        "{xml}"
    );
}

#[test]
fn what_stays_or_is_left_out_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.write("p-final.svg", "");
    assert_eq!(scratch.run("generate -q --seed 1 -n 3 -o p.svg -o p.png").stderr, "");
    let older = ["older pictures stay among those of p.svg: p-003-solution.svg, p-003.svg\n"];
    scratch.run("generate -q -n 2 -o p.svg").says(&older);
    scratch
        .run("generate -q -n 30 -o a.pdf -o b.pdf --cover c.pdf")
        .says(&["the first book, a.pdf"]);
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::io::{Read, Write};
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Stdio;

    use super::*;
    use crate::support::{PROGRAM, Run, signal};

    fn shell(scratch: &Scratch, script: &str) -> Run {
        Run::of(scratch.program("sh").args(["-c", script]).env("P", PROGRAM))
    }

    #[test]
    fn links_are_followed_and_permissions_kept() {
        let scratch = scratch_with_puzzles();
        symlink("real/target", scratch.path("link.line")).unwrap();
        shell(&scratch, "umask 027; $P export in.jsonl -o link.line").success();
        let mode =
            || fs::metadata(scratch.path("real/target")).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode(), scratch.text("real/target").len()), (0o640, 3 * 82));
        shell(&scratch, "umask 000; $P generate -o link.line").success();
        assert_eq!((mode(), scratch.text("real/target").len()), (0o640, 82));
        assert!(scratch.path("link.line").is_symlink());

        symlink("loop.csv", scratch.path("loop.csv")).unwrap();
        scratch.run("generate -o loop.csv").fails(2, &["loop"]);
    }

    #[test]
    fn an_input_is_known_under_any_name() {
        let scratch = scratch_with_puzzles();
        fs::hard_link(scratch.path("in.jsonl"), scratch.path("hard.jsonl")).unwrap();
        for script in [
            "$P rate in.jsonl -o hard.jsonl",
            "$P rate -o in.jsonl < in.jsonl",
            "$P rate in.jsonl >> in.jsonl",
        ] {
            shell(&scratch, script).fails(2, &["also an input"]);
        }
    }

    #[test]
    fn a_bad_template_is_refused_before_a_fifo_is_waited_for() {
        let scratch = Scratch::new();
        shell(&scratch, "mkfifo f.jsonl").success();
        for other in ["b.pdf", "b.svg"] {
            scratch
                .run(&format!("generate -o f.jsonl -o {other} --template no"))
                .fails(2, &["no template `no`"]);
        }
    }

    #[test]
    fn outputs_may_be_more_than_can_be_open() {
        let scratch = Scratch::new();
        let outputs =
            String::from_iter((0..1500).map(|it| format!("[[output]]\npath = '{it}.csv'\n")));
        scratch.write("r.toml", format!("seed = 1\n[[section]]\n{outputs}"));
        shell(&scratch, "ulimit -n 64; $P build r.toml").success();
        assert_eq!(scratch.text("output/r/1499.csv"), scratch.text("output/r/0.csv"));
    }

    #[test]
    fn a_limit_on_the_size_of_files_is_an_error_that_leaves_nothing() {
        let scratch = Scratch::new();
        shell(&scratch, "ulimit -f 8; exec $P generate -n 999 -o a.jsonl")
            .fails(2, &["a.jsonl", "too large"]);
        assert_eq!(listing(&scratch, "."), [""; 0]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_hangup_ends_a_run_unless_it_is_under_nohup() {
        for (start, code) in [("nohup", 0), ("env --default-signal=HUP", 130)] {
            let (scratch, script) = (Scratch::new(), format!("exec {start} $0 solve - -o a.line"));
            let mut command = scratch.program("sh");
            command
                .args(["-c", &script, PROGRAM])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let mut child = command.spawn().unwrap();
            // This is more than a pipe holds, so the program has begun to read.
            let mut input = child.stdin.take().unwrap();
            input.write_all("1.....2..3.....4\n".repeat(20_000).as_bytes()).unwrap();
            signal(&child, "-HUP");
            let _open = (code != 0).then_some(input);
            assert_eq!(child.wait().unwrap().code(), Some(code));
            assert_eq!(listing(&scratch, ".").len(), usize::from(code == 0));
        }
    }

    #[test]
    fn inputs_may_be_more_than_can_be_open() {
        let scratch = Scratch::new();
        for (number, line) in scratch.ok("generate -n 100 --seed 1").lines().enumerate() {
            scratch.write(&format!("{number}.txt"), line);
        }
        let script = "ulimit -n 40; $P verify *.txt && $P export *.txt -o a.csv";
        shell(&scratch, script).says(&["exported 100"]);
    }

    #[test]
    fn fifos_are_written_and_read_directly() {
        let scratch = scratch_with_puzzles();
        let script =
            "mkfifo f; $P export in.jsonl -o f --format parquet & $P export f --format jsonl";
        assert_eq!(shell(&scratch, script).success(), scratch.text("in.jsonl"));
        assert!(fs::metadata(scratch.path("f")).unwrap().file_type().is_fifo());
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly_unless_files_are_written_too() {
        let scratch = Scratch::new();
        for args in ["grids -n 100000000 --seed 1", "grids -n 9000 --seed 1 -q -o - -o a.line"] {
            let mut command = scratch.command(args);
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
        }
        assert_eq!(scratch.text("a.line").len(), 9000 * 82);
    }

    #[test]
    fn a_signal_removes_unfinished_files() {
        for name in ["-INT", "-TERM"] {
            let scratch = Scratch::new();
            scratch.write("old.csv", "old");
            let mut command = scratch.command("grids -n 100000000 -o old.csv -o new/a.txt -o -");
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            // Data on the pipe shows that the files are open.
            child.stdout.as_mut().unwrap().read_exact(&mut [0; 82]).unwrap();
            assert_eq!(listing(&scratch, ".").len(), 3);
            signal(&child, name);
            assert_eq!(child.wait().unwrap().code(), Some(130));
            assert_eq!(
                (listing(&scratch, "."), scratch.text("old.csv")),
                (vec!["old.csv".into()], "old".into())
            );
        }
    }
}

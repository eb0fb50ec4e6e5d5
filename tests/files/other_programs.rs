//! Our files in the readers that people use, and their files in ours.

use crate::support::{Run, Scratch, has_programs, has_python, records};

const READ_OURS: &str = r#"
import datetime, gzip, json
import pandas, pyarrow, pyarrow.parquet

with gzip.open("a.jsonl.gz", "rt") as lines:
    expected: list[dict] = [json.loads(line) for line in lines]
table = pyarrow.parquet.read_table("a.parquet")
assert table.to_pylist() == [{**row, "date": datetime.date(2027, 3, 1)} for row in expected]
assert any(step["chains"] for row in expected for step in row["steps"])
types: list[str] = [str(table.schema.field(name).type) for name in ("index", "puzzle", "rating", "date")]
assert types == ["int64", "string", "double", "date32[day]"], types
metadata = pyarrow.parquet.read_metadata("a.parquet")
assert (metadata.created_by, metadata.row_group(0).column(0).compression) == ("sudoku-press", "SNAPPY")

frame = pandas.read_csv("a.csv", dtype={"id": str, "solution": str})
for name in ("index", "id", "puzzle", "solution", "rating"):
    assert list(frame[name]) == [row[name] for row in expected] == list(pandas.read_parquet("a.parquet")[name])
assert [json.loads(steps) for steps in frame["steps"]] == [row["steps"] for row in expected]

frame = frame[["solution", "puzzle"]].rename(columns={"puzzle": "Quizzes"})
frame.to_csv("theirs.csv.gz", sep=";")
frame.to_json("theirs.json")
frame.to_json("theirs.jsonl", orient="records", lines=True)
frame.to_parquet("theirs.parquet", compression="gzip")
frame.to_parquet("zstd.parquet", compression="zstd")
frame["Quizzes"] = [[0 if cell == "." else int(cell) for cell in grid] for grid in frame["Quizzes"]]
frame.to_parquet("lists.parquet")
frame.to_csv("lists.csv", index=False)
"#;

#[test]
fn pyarrow_and_pandas_agree_with_us_both_ways() {
    if !has_python(&["pyarrow", "pandas"]) {
        return;
    }
    let scratch = Scratch::new();
    let puzzles = scratch.ok("generate -d easy:2,hard:2,extreme:1 --seed 4");
    scratch.write("in.csv", format!("puzzle,date\n{}", puzzles.replace('\n', ",2027-03-01\n")));
    let fields = "index,id,puzzle,solution,rating,techniques,steps,regions,date";
    scratch.ok(&format!("export in.csv --fields {fields} -o a.parquet -o a.csv -o a.jsonl.gz"));
    Run::of(scratch.program("python3").args(["-c", READ_OURS])).success();

    for file in [
        "theirs.csv.gz",
        "theirs.json",
        "theirs.jsonl",
        "theirs.parquet",
        "lists.parquet",
        "lists.csv",
    ] {
        assert_eq!(scratch.ok(&format!("export {file} --no-rating")), puzzles, "{file}");
    }
    scratch.run("solve zstd.parquet").fails(2, &["neither snappy nor gzip"]);
}

#[test]
fn every_layout_of_qqwing_reads() {
    if !has_programs(&["qqwing"]) {
        return;
    }
    let scratch = Scratch::new();
    let puzzles = scratch.ok("generate -n 3 --seed 9 -d any");
    scratch.write("in.txt", &puzzles);
    for layout in ["--one-line", "--compact", "--readable", "--csv"] {
        for more in ["--nosolution", "--solution --stats --count-solutions"] {
            let mut qqwing = scratch.program("qqwing");
            qqwing.args(["--solve", "--puzzle", layout]).args(more.split(' '));
            qqwing.stdin(std::fs::File::open(scratch.path("in.txt")).unwrap());
            scratch.write("theirs", Run::of(&mut qqwing).success());
            let read = records(&scratch.ok("rate theirs --fields puzzle"));
            assert!(
                read.iter().map(|it| it["puzzle"].as_str().unwrap()).eq(puzzles.lines()),
                "{layout} {more}"
            );
            scratch.ok("verify theirs");
        }
    }
}

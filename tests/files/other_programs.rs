//! Our files in the readers that people use, and their files in ours.

use crate::data_sets::python;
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
frame.to_parquet("lz4.parquet", compression="lz4")
frame.to_parquet("brotli.parquet", compression="brotli")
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
    python(&scratch, READ_OURS);

    for file in [
        "theirs.csv.gz",
        "theirs.json",
        "theirs.jsonl",
        "theirs.parquet",
        "lz4.parquet",
        "lists.parquet",
        "lists.csv",
    ] {
        assert_eq!(scratch.ok(&format!("export {file} --no-rating")), puzzles, "{file}");
    }
    scratch.run("solve brotli.parquet").fails(2, &["compressed with brotli"]);
}

const SAVE_AGAIN: &str = r#"
import duckdb, openpyxl, pandas, polars, pyarrow, pyarrow.parquet
frame = pandas.read_parquet("a.parquet")
frame.to_csv("pandas.csv")
frame.to_excel("pandas.xlsx")
frame["date"] = pandas.to_datetime(frame["date"]).astype("datetime64[ns]")
frame.to_parquet("pandas.parquet")
frame.to_json("pandas.jsonl", orient="records", lines=True)
# Spark's timestamps.
table = pyarrow.Table.from_pandas(frame)
pyarrow.parquet.write_table(table, "spark.parquet", use_deprecated_int96_timestamps=True)
polars.read_parquet("a.parquet").write_parquet("polars.parquet")
for name in ("duckdb.csv", "duckdb.parquet", "duckdb.json"):
    duckdb.sql(f"copy (from 'a.parquet') to '{name}'")

book = openpyxl.Workbook()
book.active["A1"] = "This sheet has no puzzle"
for number, puzzle in enumerate(frame["puzzle"]):
    sheet = book.create_sheet()
    sheet["A1"] = "Puzzle of the day"
    for at, symbol in enumerate(puzzle):
        if symbol != ".":
            sheet.cell(2 + number + at // 9, 1 + number + at % 9, int(symbol))
book.save("cells.xlsx")
"#;

#[test]
fn our_table_is_the_same_after_each_tool_has_saved_it() {
    if !has_python(&["duckdb", "openpyxl", "pandas", "polars", "pyarrow"]) {
        return;
    }
    let scratch = Scratch::new();
    let outputs = "[[output]]\npath = 'a.parquet'\n[[output]]\npath = 'a.jsonl'";
    let section = "[[section]]\ndifficulty = 'hard:9'\nstart = 2027-01-01";
    scratch.write("r.toml", format!("seed = 1\n{section}\n{outputs}"));
    scratch.ok("build r.toml --out .");
    python(&scratch, SAVE_AGAIN);
    for file in "pandas.csv pandas.xlsx pandas.parquet pandas.jsonl spark.parquet polars.parquet \
                 duckdb.csv duckdb.parquet duckdb.json"
        .split(' ')
    {
        assert_eq!(scratch.run(&format!("verify -q {file}")).says(&[]).stderr, "", "{file}");
        assert_eq!(
            scratch.ok(&format!("export {file} --format jsonl")),
            scratch.text("a.jsonl"),
            "{file}"
        );
    }
    assert_eq!(scratch.ok("export cells.xlsx"), scratch.ok("export a.jsonl"));
}

const SAVE_MARKINGS: &str = r#"
import json
import duckdb, pandas, polars, pyarrow.parquet
expected: list = [json.loads(line).get("constraints") for line in open("a.jsonl")]
assert pyarrow.parquet.read_table("a.parquet")["constraints"].to_pylist() == expected
assert [json.loads(text) for text in pandas.read_csv("a.csv")["constraints"].dropna()] == expected[1:]
frame = pandas.read_parquet("a.parquet")
frame.to_csv("pandas.csv")
frame.to_parquet("pandas.parquet")
frame.to_json("pandas.json")
frame.to_json("pandas.jsonl", orient="records", lines=True)
pandas.read_json("a.jsonl", lines=True, dtype=False).to_csv("lists.csv")
polars.read_parquet("a.parquet").write_parquet("polars.parquet")
for name in ("duckdb.csv", "duckdb.parquet", "duckdb.json"):
    duckdb.sql(f"copy (from 'a.parquet') to '{name}'")
"#;

#[test]
fn markings_are_the_same_after_each_tool_has_saved_them() {
    if !has_python(&["duckdb", "pandas", "polars", "pyarrow"]) {
        return;
    }
    let scratch = Scratch::new();
    let made = ["classic", "killer", "killer+thermo --size 6"]
        .map(|it| scratch.ok(&format!("generate --seed 1 -d any --format jsonl --variant {it}")));
    scratch.write("made.jsonl", made.concat());
    scratch.ok("export made.jsonl -o a.jsonl -o a.csv -o a.parquet");
    python(&scratch, SAVE_MARKINGS);
    for file in "pandas.csv pandas.parquet pandas.json pandas.jsonl lists.csv polars.parquet \
                 duckdb.csv duckdb.parquet duckdb.json"
        .split(' ')
    {
        let again = scratch.run(&format!("export -q {file} --format jsonl")).says(&[]);
        assert_eq!((again.stdout, &*again.stderr), (scratch.text("a.jsonl"), ""), "{file}");
    }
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
        for more in ["--nosolution", "--timer", "--solution --stats --count-solutions --timer"] {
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

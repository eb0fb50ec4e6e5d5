//! The `dataset` recipe, read by the library that its users read it with.

use super::edit;
use crate::support::{Run, Scratch, has_python};

const LOAD: &str = "
import datasets
splits = datasets.load_dataset('output/dataset')
ids = [value for split in splits.values() for value in split['id']]
print({name: len(splits[name]) for name in sorted(splits)}, len(set(ids)))
print(list(splits['train']['difficulty'])[:5], len(splits['test'][0]['solution']))
";

#[test]
fn hugging_face_datasets_loads_the_folder_as_it_is() {
    if !has_python(&["datasets"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("init dataset");
    for (from, to) in [("1_000", "10"), ("1_000", "20"), ("10_000", "50"), ("# license", "license")]
    {
        edit(&scratch, "dataset.toml", from, to);
    }
    edit(&scratch, "dataset.toml", "puzzles, graded", "puzzles: \\\"graded\\\" #1");
    scratch.ok("build dataset.toml");
    let mut python = scratch.program("python3");
    python.args(["-c", LOAD]).env("HF_HOME", scratch.path("cache")).env("HF_DATASETS_OFFLINE", "1");
    assert_eq!(
        Run::of(&mut python).success(),
        "{'test': 10, 'train': 50, 'validation': 20} 80\n['easy', 'medium', 'hard', 'expert', 'extreme'] 81\n"
    );
    scratch.ok("verify output/dataset");
}

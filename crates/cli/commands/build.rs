//! The `build` command.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::exit::{self, DataFails};
use crate::folder::{self, Access, Change, Digests, Folder, Manifest, Stage};
use crate::inside_path::MANIFEST;
use crate::pack::{self, Parts, Progress, Seen, Shard, Stored};
use crate::parallel::Threads;
use crate::recipe::Recipe;
use crate::words::counted;

/// Make a pack folder from a recipe
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A recipe; `init book`, `init dataset` or `init daily` writes one to start from
    recipe: PathBuf,

    /// The pack folder [default: output/<the recipe's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Change nothing; exit with 1, saying what differs, unless the folder is as the recipe makes
    /// it
    #[arg(long, conflicts_with = "shard")]
    check: bool,

    /// Refuse to change or remove a puzzle that the folder already holds
    #[arg(long, conflicts_with = "check")]
    append_only: bool,

    /// Make only the Kth of N shares of the parts; a plain build then puts them together
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    threads: Threads,

    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press init book && sudoku-press build book.toml
  sudoku-press build book.toml --check
  sudoku-press build daily.toml --append-only
  parallel sudoku-press build dataset.toml --shard {}/8 ::: 1 2 3 4 5 6 7 8
  sudoku-press build dataset.toml

An interrupted build goes on where it stopped when it is run again.";

pub fn run(args: Args) -> Result<()> {
    let recipe = Recipe::load(&args.recipe)?;
    for slip in recipe.slips() {
        exit::warn(format_args!("{}: {slip}", args.recipe.display()));
    }
    let default = || Path::new("output").join(args.recipe.file_stem().unwrap_or_default());
    let root = &args.out.clone().unwrap_or_else(default);
    let build = Build { recipe: &recipe, root, threads: args.threads, quiet: args.quiet };
    match args.shard {
        Some(shard) => build.shard(shard),
        None if args.check => build.check(),
        None => build.replace(args.append_only),
    }
}

#[derive(Clone, Copy)]
struct Build<'a> {
    recipe: &'a Recipe,
    root: &'a Path,
    threads: Threads,
    quiet: bool,
}

/// A pack that is finished on its stage.
struct Built {
    manifest: Manifest,
    changes: Vec<Change>,
    summary: Vec<String>,
}

impl Build<'_> {
    fn replace(self, append_only: bool) -> Result<()> {
        let Self { recipe, root, threads, quiet } = self;
        let folder = Folder::lock(root, Access::Alone)?;
        folder.check_room(recipe, Stage::paths_of(recipe)?.iter())?;
        let (former, stage) = (folder.manifest()?, folder.stage()?);
        let progress = Progress::new(recipe.pack.count(), quiet, false);
        let built = self.make(&stage, &folder.parts(), former.as_ref(), append_only, &progress);
        let Built { manifest, changes, mut summary } =
            built.map_err(|error| stage.explain(error))?;
        summary.extend(changes.into_iter().map(|change| change.words));
        let removed = folder.commit(recipe, stage, &manifest)?;
        summary.extend(removed.iter().map(|file| format!("removed {}", file.display())));
        progress.close(&counted(recipe.pack.record_count(), "puzzle"), threads, &summary)
    }

    fn check(self) -> Result<()> {
        let Self { recipe, root, quiet, .. } = self;
        Stage::paths_of(recipe)?
            .iter()
            .try_for_each(|path| recipe.refuse_to_write(&root.join(path)))?;
        let has_manifest = root.join(MANIFEST).exists();
        let former = has_manifest.then(|| Manifest::load(root)).transpose()?;
        let scratch = pack::scratch_folder()?;
        let stage = Stage::new(scratch.path().join("staged"), root)?;
        let progress = Progress::new(recipe.pack.count(), quiet, false);
        let built = self.make(&stage, scratch.path(), former.as_ref(), false, &progress);
        let Built { manifest, changes, .. } = built.map_err(|error| stage.explain(error))?;
        drop(progress);

        let same_puzzles = has_manifest && changes.is_empty();
        let files =
            folder::differing_files(root, former.as_ref(), stage.path(), &manifest, same_puzzles)?;
        let (root, recipe) = (root.display(), recipe.path.display());
        if files.is_empty() {
            if !quiet {
                exit::say(format_args!("{root} is as {recipe} makes it"));
            }
            return Ok(());
        }
        changes.iter().map(|change| &change.words).chain(&files).for_each(exit::say);
        let files = counted(files.len() as u64, "file");
        Err(DataFails(format!(
            "{root} differs from {recipe} in {files}; build without --check to update it"
        ))
        .into())
    }

    fn shard(self, shard: Shard) -> Result<()> {
        let Self { recipe, root, threads, quiet } = self;
        // A shard writes no output, but opens them aside to learn of any that cannot be written.
        let scratch = pack::scratch_folder()?;
        let stage = Stage::new(scratch.path().join("staged"), root)?;
        let needs_grade = stage.open(recipe).map_err(|error| stage.explain(error))?.needs_grade();
        drop((stage, scratch));

        let folder = Folder::lock(root, Access::Shared)?;
        let path = folder.parts();
        let parts = Parts::new(&recipe.pack, &path, needs_grade);
        let count = shard.share_of(parts).map(|part| part.len()).sum();
        let progress = Progress::new(count, quiet, false);
        let made = pack::make_shard(parts, shard, threads, &progress)?;
        let next = "once every shard has run, build without --shard".to_owned();
        progress.close(&counted(count, "puzzle"), threads, &[made.to_string(), next])
    }

    fn make(
        self,
        stage: &Stage,
        parts: &Path,
        former: Option<&Manifest>,
        append_only: bool,
        progress: &Progress,
    ) -> Result<Built> {
        let (pack, threads) = (&self.recipe.pack, self.threads);
        let mut outputs = stage.open(self.recipe)?;
        let (mut seen, mut digests) = (Seen::new(pack)?, Digests::new(pack, former));
        let parts = Parts::new(pack, parts, outputs.needs_grade());
        let see = |section, puzzle| digests.add(section, puzzle);
        let stored = Stored::settle(parts, &mut seen, threads, progress, see)?;
        let mut summary = vec![pack.summary(&seen), stored.part_count.to_string()];
        drop(seen);

        let changes = former.map(|former| digests.changes(self.recipe, former)).unwrap_or_default();
        if let Some(Change { words, .. }) = changes.iter().find(|it| append_only && !it.only_adds) {
            let cause =
                format!("--append-only: {words}; undo that in the recipe, or add a new section");
            return Err(DataFails(cause).into());
        }
        stored.write(&mut outputs, threads, progress)?;
        let (files, lines) = stage.finish(self.recipe, outputs, threads)?;
        summary.extend(lines);
        Ok(Built {
            manifest: Manifest::new(self.recipe, digests.finish(), files),
            changes,
            summary,
        })
    }
}

//! What the page may ask, and the calls of the libraries that answer it.
//!
//! The page sends its recipe's whole text each time, so nothing here knows what it shows.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_press_book::internal::BookView;
use sudoku_press_common::internal::{Context, error};
use sudoku_press_pack::internal::{
    BookProof, BuiltPack, Desk, FormField, Proofer, RecipeChange, RecipeDraft, StartingPoint,
};
use sudoku_press_pack::{Result, Run};
use sudoku_press_templates::EDITOR;

use super::reply::{self, Reply, download, reporting};

/// Room for two recipes of the largest size, as JSON.
const MOST_ASKED_BYTES: usize = 20 << 20;
/// The pages of so many proofs can be drawn, which is enough for a few tabs.
const MOST_PROOFS: usize = 8;
const SVG: &str = "image/svg+xml";

pub struct Editor {
    desk: Desk,
    /// The recipe that the command named.
    recipe: Option<String>,
    proofer: Proofer,
    proofs: Mutex<BTreeMap<u64, Arc<BookProof>>>,
    /// Signals end it, and with it all work.
    run: Run,
}

/// What the page asks about a file.
#[derive(Deserialize)]
struct FileQuestion {
    name: String,
    #[serde(default)]
    text: String,
    /// The text that the page last saw on disk.
    former: Option<String>,
    change: Option<RecipeChange>,
    /// The output whose book is to be shown.
    output: Option<usize>,
}

impl Editor {
    /// In the folder of `recipe`, which need not exist yet, or else in the working one.
    pub fn new(recipe: Option<&Path>, run: Run) -> Result<Self> {
        let (folder, file) = match recipe {
            Some(folder) if folder.is_dir() => (folder, None),
            Some(file) => (file.parent().unwrap_or(Path::new("")), Some(file)),
            None => (Path::new(""), None),
        };
        let desk = Desk::new(folder)?;
        let recipe = file.map(|file| {
            let is_bare = !file.exists() && file.extension().is_none_or(|it| it != "toml");
            let file = if is_bare { file.with_added_extension("toml") } else { file.to_owned() };
            let name = file.file_name().and_then(|it| it.to_str());
            let name = name.with_context(|| format!("the name {} is not UTF-8", file.display()))?;
            desk.read(name).map(|_| name.to_owned())
        });
        let (proofer, proofs) = Default::default();
        Ok(Self { recipe: recipe.transpose()?, desk, proofer, proofs, run })
    }

    /// Where it works.
    pub fn folder(&self) -> Result<PathBuf> {
        self.desk.real_folder()
    }

    /// The limit on the body of a request whose path has this `start`.
    pub fn most_bytes(start: &str) -> usize {
        if start == "upload" { Desk::MOST_UPLOADED_BYTES } else { MOST_ASKED_BYTES }
    }

    pub fn answer(self: Arc<Self>, method: &str, path: &[&str], body: &[u8]) -> Result<Reply> {
        let Self { desk, run, .. } = &*self;
        let question = || serde_json::from_slice::<FileQuestion>(body).map_err(|it| error!("{it}"));
        let answer = match (method, path) {
            ("GET", [""]) => return Ok(reply::whole("text/html; charset=utf-8", EDITOR.markup)),
            ("GET", ["sample", name]) => {
                return Ok(reply::whole(SVG, StartingPoint::named(name)?.sample(&self.own_run())?));
            }
            ("GET", ["page", proof, page]) => {
                let view = page.parse().map_or(BookView::Cover, BookView::Page);
                return Ok(reply::whole(SVG, self.proof_called(proof)?.svg(view, run)?));
            }
            ("GET", ["built", name, file @ ..]) => {
                return download(&desk.built_file(name, &file.join("/"))?);
            }
            ("GET", ["setup"]) => json!({
                "recipe": self.recipe,
                "folder": self.folder()?.to_string_lossy(),
                "fields": FormField::all(),
                "starts": Vec::from_iter(StartingPoint::all()),
                "mostUploadedBytes": Desk::MOST_UPLOADED_BYTES,
            }),
            ("GET", ["files"]) => json!(desk.files()),
            ("GET", ["recipes"]) => json!(desk.recipes()),
            ("GET", _) => return Ok(source(&path.join("/"))),
            ("POST", ["start", name]) => json!(desk.start(StartingPoint::named(name)?)?),
            ("POST", ["upload", name]) => json!(desk.upload(name, body, run)?),
            ("POST", ["read"]) => json!(desk.read(&question()?.name)?),
            ("POST", ["save"]) => {
                let FileQuestion { name, text, former, .. } = question()?;
                json!({ "found": desk.save(&name, &text, former.as_deref(), run)? })
            }
            ("POST", ["proof"]) => {
                let FileQuestion { name, text, change, output, .. } = question()?;
                let mut draft = desk.draft(&name, &text)?;
                if let Some(change) = change {
                    draft = draft.changed(&change)?;
                }
                // The form need not wait for the puzzles.
                let first = json!({ "draft": {
                    "text": draft.text(),
                    "tables": draft.tables().ok(),
                    "packFolder": draft.pack_folder_name(),
                } });
                return Ok(reporting(Some(first), self.own_run(), move |run| {
                    Ok(self.proof(draft, output, run))
                }));
            }
            ("POST", ["notes", proof]) => {
                let proof = self.proof_called(proof)?;
                return Ok(reporting(None, self.own_run(), move |run| Ok(json!(proof.notes(run)))));
            }
            ("POST", ["build"]) => {
                let FileQuestion { name, text, .. } = question()?;
                return Ok(reporting(None, self.own_run(), move |run| {
                    self.build(&name, &text, run)
                }));
            }
            _ => return Ok(not_found()),
        };
        Ok(reply::json(&answer))
    }

    /// A run with threads of its own, so that no work waits for a build.
    fn own_run(&self) -> Run {
        self.run.clone().with_threads(self.run.threads())
    }

    fn proofs(&self) -> MutexGuard<'_, BTreeMap<u64, Arc<BookProof>>> {
        self.proofs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn proof(&self, draft: RecipeDraft, output: Option<usize>, run: &Run) -> Value {
        let proof = match self.proofer.proof(draft, output, run) {
            Ok(proof) => proof,
            Err(notes) => return json!({ "notes": notes }),
        };
        let (book, mut proofs) = (proof.summary(), self.proofs());
        let id = proofs.last_key_value().map_or(1, |(last, _)| last + 1);
        proofs.insert(id, Arc::new(proof));
        if proofs.len() > MOST_PROOFS {
            proofs.pop_first();
        }
        json!({ "id": id, "book": book })
    }

    fn proof_called(&self, id: &str) -> Result<Arc<BookProof>> {
        let proof = id.parse().ok().and_then(|id| self.proofs().get(&id).cloned());
        proof.context("that proof is gone; ask for a new one")
    }

    fn build(&self, name: &str, text: &str, run: &Run) -> Result<Value> {
        let (pack, notes) = self.desk.build(name, text, &self.proofer, run)?;
        let command = pack.as_ref().map(command).transpose()?;
        Ok(json!({ "pack": pack, "command": command, "notes": notes }))
    }
}

/// The command that makes `pack` again, from any folder.
fn command(pack: &BuiltPack) -> Result<String> {
    let words = ["sudoku-press", "build", &pack.recipe, "--out", &pack.folder];
    shlex::try_join(words).map_err(|cause| error!("{cause}"))
}

fn not_found() -> Reply {
    reply::refusal(StatusCode::NOT_FOUND, "The editor has nothing at this address.")
}

/// One of the page's scripts or style sheets.
fn source(path: &str) -> Reply {
    let all = [("text/javascript", EDITOR.modules), ("text/css", EDITOR.styles)];
    let found = all.into_iter().find_map(|(media_type, files)| {
        Some(reply::whole(media_type, files.iter().find(|file| file.path == path)?.text))
    });
    found.unwrap_or_else(not_found)
}

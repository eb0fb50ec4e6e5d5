//! PDF/X-1a:2001 by its checklist, and plain PDF by a validator.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::ingram::make_dark_book;
use crate::books::reader::{has_pdf_tools, tool};
use crate::support::{Scratch, has_programs};

/// Keys of transparency, actions, forms, annotations, transfer curves, outside files and profiles.
const FORBIDDEN_KEYS: &str = "/SMask /Mask /Group /ExtGState /CA /ca /BM /Encrypt /A /AA /OpenAction \
    /JS /JavaScript /AcroForm /Annots /TR /TR2 /HTP /OPI /F /Ref /PS /EmbeddedFiles /ArtBox /Alternates \
    /OCProperties /DestOutputProfile /Pattern /Shading";
/// Those that draw paths, text and pictures in grey or in CMYK. RGB, `gs` and `BX` are not among them.
const ALLOWED_OPERATORS: &str =
    "g G k K w J j d m l c h re f S B n W q Q cm Do BT ET Tf Tm Ts TJ BDC EMC";

/// A file's objects, as qpdf reads them.
struct Objects(Map<String, Value>);

impl Objects {
    fn of(scratch: &Scratch, file: &str) -> Self {
        let json = tool(scratch, &format!("qpdf --json=2 --json-key=qpdf {file}"));
        let json: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(json["qpdf"][0]["pdfversion"], "1.3");
        Self(json["qpdf"][1].as_object().unwrap().clone())
    }

    fn at(&self, reference: &Value) -> &Value {
        &self.0[&format!("obj:{}", reference.as_str().unwrap())]["value"]
    }

    /// Every dictionary, however deep it lies.
    fn dictionaries(&self) -> Vec<&Map<String, Value>> {
        let (mut found, mut open) = (Vec::new(), Vec::from_iter(self.0.values()));
        while let Some(value) = open.pop() {
            open.extend(value.as_array().into_iter().flatten());
            open.extend(value.as_object().into_iter().flat_map(Map::values));
            found.extend(value.as_object());
        }
        found
    }

    fn with(&self, key: &str, name: &str) -> Vec<&Map<String, Value>> {
        let mut all = self.dictionaries();
        all.retain(|it| it.get(key).is_some_and(|value| value == name));
        assert!(!all.is_empty(), "nothing has {key} {name}");
        all
    }
}

fn check_declarations(objects: &Objects) {
    let trailer = &objects.0["trailer"]["value"];
    assert_eq!(trailer["/ID"].as_array().unwrap().len(), 2);
    let info = objects.at(&trailer["/Info"]);
    for (key, value) in [
        ("/GTS_PDFXVersion", "u:PDF/X-1:2001"),
        ("/GTS_PDFXConformance", "u:PDF/X-1a:2001"),
        ("/Title", "u:Sudoku"),
        ("/CreationDate", "u:D:20270301000000+00'00'"),
        ("/ModDate", "u:D:20270301000000+00'00'"),
        ("/Trapped", "/False"),
    ] {
        assert_eq!(info[key], value, "{key}");
    }
    let intents = objects.at(&trailer["/Root"])["/OutputIntents"].as_array().unwrap();
    let [intent] = &intents[..] else { panic!("{intents:?}") };
    let said = ["/S", "/OutputConditionIdentifier", "/RegistryName"].map(|key| &intent[key]);
    assert_eq!(json!(said), json!(["/GTS_PDFX", "u:CGATS TR 001", "u:http://www.color.org"]));
    assert!(intent["/Info"].is_string());
}

fn check_objects(objects: &Objects, colour_space: &str) {
    for dictionary in objects.dictionaries() {
        let forbidden = FORBIDDEN_KEYS.split(' ').find(|&key| dictionary.contains_key(key));
        assert_eq!(forbidden, None, "{dictionary:?}");
        assert!(dictionary.get("/Filter").is_none_or(|it| it == "/FlateDecode"), "{dictionary:?}");
        assert!(
            dictionary.get("/ColorSpace").is_none_or(|it| it == colour_space),
            "{dictionary:?}"
        );
    }
    assert!(objects.with("/Type", "/XObject").iter().all(|it| it["/Subtype"] == "/Image"));
    for font in objects.with("/Type", "/FontDescriptor") {
        assert!(font.contains_key("/FontFile2") || font.contains_key("/FontFile3"), "{font:?}");
    }
    for page in objects.with("/Type", "/Page") {
        let boxes = ["/TrimBox", "/BleedBox", "/MediaBox"];
        let boxes = boxes.map(|key| [0, 1, 2, 3].map(|at| page[key][at].as_f64().unwrap()));
        for (inner, outer) in boxes.iter().zip(&boxes[1..]) {
            assert!((0..2).all(|at| outer[at] <= inner[at] && inner[at + 2] <= outer[at + 2]));
        }
    }
}

/// The operators that the pages of `file` use.
fn operators(scratch: &Scratch, file: &str) -> BTreeSet<String> {
    tool(scratch, &format!("qpdf --qdf {file} plain.pdf"));
    let source = String::from_utf8_lossy(&scratch.bytes("plain.pdf")).into_owned();
    let contents = source
        .split("%% Contents for page")
        .skip(1)
        .map(|page| page.split_once("stream\n").unwrap().1.split_once("endstream").unwrap().0);
    // Strings are hexadecimal, and so end before an operator starts.
    let words = contents.flat_map(|it| it.split([' ', '\n', '[', ']', '>']));
    words.filter(|it| it.starts_with(char::is_alphabetic)).map(str::to_owned).collect()
}

#[test]
fn ingrams_files_keep_the_checklist_of_pdf_x_1a() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    make_dark_book(&scratch, "tiles", false);
    for (file, colour_space, ink) in [("b.pdf", "/DeviceGray", "g"), ("c.pdf", "/DeviceCMYK", "k")]
    {
        let objects = Objects::of(&scratch, file);
        check_declarations(&objects);
        check_objects(&objects, colour_space);
        let used = operators(&scratch, file);
        assert!(
            used.iter().all(|it| ALLOWED_OPERATORS.split(' ').any(|own| own == it)),
            "{used:?}"
        );
        assert!(Vec::from_iter(["g", "k"].into_iter().filter(|&it| used.contains(it))) == [ink]);
    }
}

#[test]
fn a_strict_validator_passes_linked_books_booklets_and_ingrams_files() {
    if !has_programs(&["pdfcpu"]) {
        return;
    }
    let scratch = Scratch::new();
    make_dark_book(&scratch, "poster", false);
    for name in ["a4", "booklet-a4"] {
        scratch.ok(&format!("generate -n 3 --seed 1 --hints --template {name} -o {name}.pdf"));
    }
    for file in ["b.pdf", "c.pdf", "a4.pdf", "booklet-a4.pdf"] {
        // It would otherwise write its settings into the home folder.
        let args = ["validate", "--conf", "disable", "--mode", "strict", file];
        crate::support::Run::of(scratch.program("pdfcpu").args(args)).success();
    }
}

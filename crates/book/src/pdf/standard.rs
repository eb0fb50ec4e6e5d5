//! What PDF/X-1a:2001 asks a file to say of itself.

use jiff::civil::Date;
use lopdf::{Dictionary, Object, dictionary};

/// The version of PDF that the standard builds on.
pub const VERSION: &str = "1.3";

/// Adds to `info` all that the standard wants besides a title.
pub fn declare(info: &mut Dictionary, date: Date) {
    let moment = format!("D:{:04}{:02}{:02}000000+00'00'", date.year(), date.month(), date.day());
    for key in ["CreationDate", "ModDate"] {
        info.set(key, Object::string_literal(moment.as_str()));
    }
    info.set("GTS_PDFXVersion", Object::string_literal("PDF/X-1:2001"));
    info.set("GTS_PDFXConformance", Object::string_literal("PDF/X-1a:2001"));
    info.set("Trapped", "False");
}

/// The press that the inks are meant for. It is a registered one, and so needs no profile.
pub fn output_intents() -> Vec<Object> {
    vec![Object::from(dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal("SWOP (CGATS TR 001)"),
    })]
}

//! SVG files. They are printed as fine pixels, which any printer takes whatever effects they use.

use std::fmt::Display;
use std::sync::OnceLock;

use resvg::usvg::roxmltree::{Document as XmlDocument, ParsingOptions};
use resvg::usvg::{
    self, FontData, FontKey, FontResolver, ImageHrefResolver, Node, Resolvers, Tree,
};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure, error};
use sudoku_press_templates::{BOLD_FONT, REGULAR_FONT};
use tiny_skia::{Color, Pixmap, Transform};

use super::bitmap::Bitmap;
use crate::geometry::Length;

const MOST_BYTES: usize = 10 << 20;
/// The resolution of a small drawing. A larger one gets less, down to half.
const FINEST_DOTS_PER_INCH: f64 = 600.0;
const USUAL_PIXELS: f64 = 12e6;
const MOST_PIXELS: f64 = 50e6;
/// Each layer and each tile of a pattern takes a canvas of its own. A tile is measured in pictures.
const MOST_LAYERS: usize = 16;
const LARGEST_TILE: f32 = 2.0;
/// The weight from which text is bold.
const BOLD: u16 = 600;

pub struct VectorArt {
    tree: Tree,
    pub doubt: Option<&'static str>,
}

/// Sets all text in the built-in font, since those of the machine would differ from run to run.
#[derive(Default)]
struct BuiltInFonts {
    was_asked: OnceLock<()>,
    lacked: OnceLock<char>,
}

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        self.was_asked.get_or_init(|| ());
        Some(FontKey((font.weight() >= BOLD).into()))
    }

    fn select_fallback(&self, lacked: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        self.lacked.get_or_init(|| lacked);
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key.0 == 0 { REGULAR_FONT } else { BOLD_FONT }, 0))
    }
}

impl VectorArt {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let text = str::from_utf8(bytes).ok().filter(|text| text.contains("<svg"));
        let text = text.context("it is no PNG, JPEG or SVG file; save it as one of those")?;
        ensure!(text.len() <= MOST_BYTES, "it is larger than the limit of 10 MB for an SVG");

        // Nothing that the file points to is ever opened.
        let (fonts, has_picture) = (BuiltInFonts::default(), OnceLock::new());
        let refuse = || has_picture.set(()).ok().and(None);
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| refuse()),
            resolve_string: Box::new(|_, _, _| refuse()),
        };
        let resolvers = Resolvers { image_href, font: &fonts };
        let damaged = |cause: &dyn Display| error!("it is damaged ({cause}); save it again");
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let xml = XmlDocument::parse_with_options(text, options).map_err(|it| damaged(&it))?;
        let tree = Tree::from_xmltree(&xml, &usvg::Options::default(), &resolvers)
            .map_err(|it| damaged(&it))?;
        let elements = |name| xml.descendants().filter(move |node| node.tag_name().name() == name);
        let mut uses = elements("use").flat_map(|node| node.attributes());
        ensure!(
            has_picture.get().is_none()
                && !uses.any(|it| it.name() == "href" && !it.value().trim().starts_with('#')),
            "it holds or links to another picture, which is never loaded; export it as a PNG"
        );
        let area = tree.size().width() * tree.size().height();
        ensure!(
            is_light(tree.root(), 1.0 / area, MOST_LAYERS),
            "it has a pattern far larger than itself, or over {MOST_LAYERS} layers within each \
             other; export it as a PNG"
        );
        if let Some(lacked) = fonts.lacked.get() {
            bail!(
                "the built-in font lacks its `{}`; turn its text into paths",
                lacked.escape_debug()
            );
        }
        ensure!(tree.root().has_children(), "it draws nothing");
        let doubt = match elements("foreignObject").chain(elements("flowRoot")).next() {
            Some(_) => Some("its flowed or HTML text cannot be drawn; turn that into paths"),
            None => (fonts.was_asked.get())
                .map(|()| "its text is set in Noto Sans; turn it into paths to keep its own font"),
        };
        Ok(Self { tree, doubt })
    }

    pub fn proportion(&self) -> f64 {
        f64::from(self.tree.size().width()) / f64::from(self.tree.size().height())
    }

    pub fn bitmap(&self, printed: Length, [red, green, blue]: [u8; 3]) -> Result<Bitmap> {
        let inches = [printed.in_inches(), printed.in_inches() / self.proportion()];
        let dots_for = |pixels: f64| (pixels / (inches[0] * inches[1])).sqrt();
        let dots = dots_for(USUAL_PIXELS).clamp(FINEST_DOTS_PER_INCH / 2.0, FINEST_DOTS_PER_INCH);
        let [width, height] = inches.map(|it| (it * dots.min(dots_for(MOST_PIXELS))).ceil() as u32);
        let canvas = (f64::from(width) * f64::from(height) <= MOST_PIXELS * 2.0)
            .then(|| Pixmap::new(width, height));
        let mut canvas = canvas.flatten().context("it is too long and narrow to print")?;
        canvas.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let size = self.tree.size();
        let scale =
            Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        resvg::render(&self.tree, scale, &mut canvas.as_mut());
        let pixels = canvas.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
        Ok(Bitmap { width: width as usize, height: height as usize, pixels })
    }
}

/// Whether `group` can be drawn in little memory, where a square unit is `share` of the picture.
fn is_light(group: &usvg::Group, share: f32, layers: usize) -> bool {
    let Some(layers) = layers.checked_sub(group.should_isolate().into()) else { return false };
    let enlargement = |transform: Transform| transform.get_scale().0 * transform.get_scale().1;
    let share = share * enlargement(group.transform());
    group.children().iter().all(|node| {
        let mut inner = share;
        let mut is_all_light = match node {
            Node::Group(group) => is_light(group, share, layers),
            Node::Path(path) => {
                let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
                paints.into_iter().flatten().all(|paint| {
                    let usvg::Paint::Pattern(pattern) = paint else { return true };
                    inner = inner.max(share * enlargement(pattern.transform()));
                    pattern.rect().width() * pattern.rect().height() * inner <= LARGEST_TILE
                })
            }
            Node::Image(_) | Node::Text(_) => true,
        };
        // Masks, patterns and the outlines of text are drawings of their own.
        node.subroots(|root| {
            is_all_light = is_all_light && layers > 0 && is_light(root, inner, layers - 1);
        });
        is_all_light
    })
}

//! Lays out the Markdown that the manual uses: headings, paragraphs, lists, tables, code and links.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    CursorIcon, FontId, Rect, Role, ScrollArea, Sense, Stroke, TextFormat, Ui, WidgetInfo, vec2,
};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::app::blocks;
use crate::app::style::{self, BODY_TEXT};
use crate::app::widgets;

const INDENT: f32 = 24.0;

/// The text of one paragraph, heading or cell.
#[derive(Default)]
struct StyledText {
    job: LayoutJob,
    /// Each with the characters that it covers.
    links: Vec<(Range<usize>, String)>,
}

struct MarkdownWriter<'a> {
    text: StyledText,
    font: FontId,
    link: Option<String>,
    /// For each list that is open, the next item's number if it has numbers.
    lists: Vec<Option<u64>>,
    /// What goes before the next paragraph, which begins an item.
    bullet: Option<String>,
    /// The cells of the table row so far.
    cells: Vec<StyledText>,
    is_in_image: bool,
    leads_somewhere: &'a dyn Fn(&str) -> bool,
    clicked: Option<String>,
}

/// Scrolls to the heading with this anchor. Returns the link that was clicked.
pub fn show(
    ui: &mut Ui,
    markdown: &str,
    anchor: Option<&str>,
    leads_somewhere: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let mut writer = MarkdownWriter {
        text: StyledText::default(),
        font: FontId::proportional(BODY_TEXT),
        link: None,
        lists: Vec::new(),
        bullet: None,
        cells: Vec::new(),
        is_in_image: false,
        leads_somewhere,
        clicked: None,
    };
    // The second paragraph of each page only leads to the other language.
    let mut parts = markdown.splitn(3, "\n\n");
    let page = format!(
        "{}\n\n{}",
        parts.next().unwrap_or_default(),
        parts.nth(1).unwrap_or_default()
    );
    for event in Parser::new_ext(&page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => writer.start(ui, tag),
            Event::End(tag) => writer.end(ui, tag, anchor),
            Event::Text(text) => writer.append(ui, &text, false),
            Event::Code(text) => writer.append(ui, &text, true),
            Event::SoftBreak | Event::HardBreak => writer.append(ui, " ", false),
            _ => {}
        }
    }
    writer.clicked
}

impl MarkdownWriter<'_> {
    fn start(&mut self, ui: &mut Ui, tag: Tag) {
        match tag {
            Tag::Heading { level, .. } => {
                ui.add_space(8.0);
                self.font = style::bold((26.0 - 4.0 * f32::from(level as u8)).max(BODY_TEXT));
            }
            Tag::Strong | Tag::TableHead => self.font = style::bold(BODY_TEXT),
            Tag::Link { dest_url, .. } => {
                self.link = (self.leads_somewhere)(&dest_url).then(|| dest_url.to_string())
            }
            Tag::Image { .. } => self.is_in_image = true,
            Tag::CodeBlock(_) => self.paragraph(ui),
            Tag::List(first) => {
                self.paragraph(ui);
                self.lists.push(first);
            }
            Tag::Item => {
                self.bullet = Some(match self.lists.last_mut() {
                    Some(Some(number)) => {
                        *number += 1;
                        format!("{}.", *number - 1)
                    }
                    _ => "•".to_owned(),
                })
            }
            _ => {}
        }
    }

    fn end(&mut self, ui: &mut Ui, tag: TagEnd, anchor: Option<&str>) {
        match tag {
            TagEnd::Heading(_) => {
                if anchor == Some(&anchor_of(&self.text.job.text)) {
                    ui.scroll_to_cursor(Some(egui::Align::Min));
                }
                self.paragraph(ui);
            }
            TagEnd::Paragraph | TagEnd::Item => self.paragraph(ui),
            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::Link => self.link = None,
            TagEnd::Image => self.is_in_image = false,
            TagEnd::CodeBlock => code_block(ui, &std::mem::take(&mut self.text).job.text),
            TagEnd::TableCell => self.cells.push(std::mem::take(&mut self.text)),
            TagEnd::TableHead | TagEnd::TableRow => self.table_row(ui),
            _ => {}
        }
        if matches!(tag, TagEnd::Heading(_) | TagEnd::Strong | TagEnd::TableHead) {
            self.font = FontId::proportional(BODY_TEXT);
        }
    }

    fn append(&mut self, ui: &Ui, text: &str, is_code: bool) {
        if self.is_in_image {
            return;
        }
        let mut format = TextFormat::simple(self.font.clone(), ui.visuals().text_color());
        format.line_height = Some(1.45 * self.font.size);
        if is_code {
            format.font_id = FontId::monospace(0.9 * self.font.size);
            format.background = ui.visuals().faint_bg_color;
        }
        if let Some(link) = &self.link {
            format.color = style::accent(ui);
            format.underline = Stroke::new(1.0, format.color);
            let start = self.text.job.text.chars().count();
            self.text
                .links
                .push((start..start + text.chars().count(), link.clone()));
        }
        self.text.job.append(text, 0.0, format);
    }

    fn paragraph(&mut self, ui: &mut Ui) {
        let text = std::mem::take(&mut self.text);
        if text.job.is_empty() {
            return;
        }
        let corner = ui.cursor().min + vec2(INDENT * self.lists.len() as f32, 0.0);
        if let Some(bullet) = self.bullet.take() {
            let ink = ui.visuals().weak_text_color();
            ui.painter().text(
                corner - vec2(8.0, 0.0),
                egui::Align2::RIGHT_TOP,
                bullet,
                self.font.clone(),
                ink,
            );
        }
        let height = self.write(ui, text, corner, ui.max_rect().right() - corner.x);
        ui.allocate_space(vec2(ui.available_width(), height));
    }

    /// The first column is narrower, since it usually holds a name.
    fn table_row(&mut self, ui: &mut Ui) {
        let cells = std::mem::take(&mut self.cells);
        let unit = ui.available_width() / (cells.len() as f32 - 0.35);
        let mut corner = ui.cursor().min;
        let mut height: f32 = 0.0;
        for (index, cell) in cells.into_iter().enumerate() {
            let width = if index == 0 { 0.65 * unit } else { unit };
            height = height.max(self.write(ui, cell, corner, width - 12.0));
            corner.x += width;
        }
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter()
            .hline(row.x_range(), row.bottom() + 2.0, style::hairline(ui));
    }

    /// Returns the height that the text takes.
    fn write(&mut self, ui: &mut Ui, mut text: StyledText, corner: egui::Pos2, width: f32) -> f32 {
        text.job.wrap.max_width = width;
        let galley = ui.painter().layout_job(text.job);
        let rect = Rect::from_min_size(corner, galley.size());
        let sense = if text.links.is_empty() {
            Sense::hover()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(rect, ui.next_auto_id(), sense);
        ui.skip_ahead_auto_ids(1);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        if let Some(pointer) = response.hover_pos() {
            let at: usize = galley.cursor_from_pos(pointer - corner).index.into();
            if let Some((_, link)) = text.links.iter().find(|(letters, _)| letters.contains(&at)) {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
                if response.clicked() {
                    self.clicked = Some(link.clone());
                }
            }
        }
        ui.painter()
            .galley(corner, galley, ui.visuals().text_color());
        rect.height()
    }
}

fn code_block(ui: &mut Ui, code: &str) {
    widgets::card(ui, |ui| {
        blocks::set_scroll_style(ui);
        ScrollArea::horizontal()
            .id_salt(ui.next_auto_id())
            .show(ui, |ui| {
                ui.add(
                    egui::Label::new(egui::RichText::new(code.trim_end()).monospace())
                        .extend()
                        .selectable(true),
                )
            });
    });
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let kept = heading
        .chars()
        .filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

//! The buttons and keys that pick up the pen, the spotlight and the label.

use egui::{Key, Ui};
use lucide_icons::Icon;

use crate::app::widgets::{icon_toggle, tip_with_keys};
use crate::editor::{AnnotationTool, Annotator};
use crate::text::t;

const TOOLS: [(AnnotationTool, Icon, Key); 3] = [
    (AnnotationTool::Pen, Icon::PenLine, Key::P),
    (AnnotationTool::Spotlight, Icon::Flashlight, Key::S),
    (AnnotationTool::Label, Icon::Type, Key::L),
];

pub fn buttons(ui: &mut Ui, annotator: &mut Annotator) {
    for (tool, icon, key) in TOOLS {
        let name = match tool {
            AnnotationTool::Pen => t!("mark-pen"),
            AnnotationTool::Spotlight => t!("mark-spotlight"),
            AnnotationTool::Label => t!("mark-label"),
        };
        let tip = tip_with_keys(&name, key.name());
        if icon_toggle(ui, icon, annotator.tool == Some(tool), &name, &tip).clicked() {
            annotator.choose(tool);
        }
    }
}

/// Says whether the key was used.
pub fn key(annotator: &mut Annotator, pressed: Key) -> bool {
    let Some(&(tool, ..)) = TOOLS.iter().find(|&&(.., key)| key == pressed) else {
        return false;
    };
    annotator.choose(tool);
    true
}

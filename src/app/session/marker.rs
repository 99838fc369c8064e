//! The buttons and keys that pick up the pen, the spotlight and the label.

use egui::{Key, Ui};
use lucide_icons::Icon;

use crate::app::widgets::icon_button;
use crate::editor::{MarkTool, Marker};
use crate::text::t;

const TOOLS: [(MarkTool, Icon, Key); 3] = [
    (MarkTool::Pen, Icon::PenLine, Key::P),
    (MarkTool::Spotlight, Icon::Flashlight, Key::S),
    (MarkTool::Label, Icon::Type, Key::L),
];

pub fn buttons(ui: &mut Ui, marker: &mut Marker) {
    for (tool, icon, key) in TOOLS {
        let name = match tool {
            MarkTool::Pen => t!("mark-pen"),
            MarkTool::Spotlight => t!("mark-spotlight"),
            MarkTool::Label => t!("mark-label"),
        };
        let tip = t!("tip-with-keys", label = name.as_str(), keys = key.name());
        if icon_button(ui, icon, marker.tool == Some(tool), &name, &tip).clicked() {
            marker.choose(tool);
        }
    }
}

/// Says whether the key was used.
pub fn key(marker: &mut Marker, pressed: Key) -> bool {
    let Some(&(tool, ..)) = TOOLS.iter().find(|&&(.., key)| key == pressed) else {
        return false;
    };
    marker.choose(tool);
    true
}

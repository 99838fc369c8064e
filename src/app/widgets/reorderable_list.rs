//! A long list whose rows can be dragged into another order. Only the rows in view are laid out.

use egui::{
    CursorIcon, DragAndDrop, Id, PointerButton, Rect, Response, ScrollArea, Ui, UiBuilder, vec2,
};

use crate::app::style;

/// A drag this near to an end of the list scrolls it.
const EDGE: f32 = 28.0;

pub struct ReorderableList {
    pub id: Id,
    pub count: usize,
    pub row_height: f32,
    pub max_height: f32,
    /// It is scrolled into view whenever it changes.
    pub current: Option<usize>,
    pub can_move: bool,
}

pub struct RowMove {
    pub from: usize,
    pub to: usize,
}

struct DraggedRow {
    list: Id,
    from: usize,
}

impl ReorderableList {
    /// `row` returns the part of a row by which it is dragged.
    pub fn show(
        &self,
        ui: &mut Ui,
        mut row: impl FnMut(&mut Ui, usize) -> Response,
    ) -> Option<RowMove> {
        let area = ScrollArea::vertical()
            .id_salt(self.id)
            .max_height(self.max_height)
            .min_scrolled_height(self.max_height)
            .auto_shrink([false, true]);
        let shown = area.show_viewport(ui, |ui, in_view| {
            let height = self.row_height * self.count as f32;
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), height));
            self.reveal_current(ui, all);
            let first = (in_view.top() / self.row_height) as usize;
            let last = (in_view.bottom() / self.row_height) as usize;
            for index in first..self.count.min(last + 1) {
                let rect = self.rect_of(all, index);
                let mut inside = ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect));
                let handle = row(&mut inside, index);
                if handle.drag_started_by(PointerButton::Primary) && self.can_move {
                    let (list, from) = (self.id, index);
                    DragAndDrop::set_payload(ui.ctx(), DraggedRow { list, from });
                }
            }
            self.follow_drag(ui, all)
        });
        shown.inner
    }

    fn rect_of(&self, all: Rect, index: usize) -> Rect {
        Rect::from_min_size(
            all.min + vec2(0.0, self.row_height * index as f32),
            vec2(all.width(), self.row_height),
        )
    }

    fn reveal_current(&self, ui: &Ui, all: Rect) {
        let before = ui.data_mut(|data| {
            let before = data.get_temp::<Option<usize>>(self.id).flatten();
            data.insert_temp(self.id, self.current);
            before
        });
        if before != self.current
            && let Some(index) = self.current
        {
            ui.scroll_to_rect(self.rect_of(all, index), None);
        }
    }

    /// Draws a line where the row would land, and says where once it is let go.
    fn follow_drag(&self, ui: &Ui, all: Rect) -> Option<RowMove> {
        let dragged = DragAndDrop::payload::<DraggedRow>(ui.ctx())?;
        let pointer = ui.input(|input| input.pointer.latest_pos())?;
        if dragged.list != self.id || dragged.from >= self.count {
            return None;
        }
        let in_view = ui.clip_rect();
        let gap =
            ((in_view.y_range().clamp(pointer.y) - all.top()) / self.row_height).round() as usize;
        let gap = gap.min(self.count);
        let y = (all.top() + self.row_height * gap as f32 - 2.0).max(all.top() + 1.0);
        ui.painter()
            .hline(all.x_range(), y, (3.0, style::accent(ui)));
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        let past_top = (in_view.top() + EDGE - pointer.y).max(0.0);
        let past_bottom = (pointer.y + EDGE - in_view.bottom()).max(0.0);
        if past_top + past_bottom > 0.0 {
            ui.scroll_with_delta_animation(
                vec2(0.0, (past_top - past_bottom) / 2.0),
                egui::style::ScrollAnimation::none(),
            );
            ui.ctx().request_repaint();
        }
        if !ui.input(|input| input.pointer.any_released()) {
            return None;
        }
        DragAndDrop::clear_payload(ui.ctx());
        let from = dragged.from;
        let to = if gap > from { gap - 1 } else { gap };
        Some(RowMove { from, to })
    }
}

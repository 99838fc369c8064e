//! Rows of values as a reader found them, and how a kind accepts them.

use crate::error::{Error, Result};

use crate::grid::{Cell, Grid, Size};
use crate::kinds::snakes::SnakesAndLadders;
use crate::kinds::{Board, KindId};
use crate::puzzle::{CellBoard, End, Kind, Tile};
use crate::text::{excerpt, t};

/// Readers keep no more of a row than this: the longest legal one, and room for a label.
pub const LONGEST_ROW: usize = CellBoard::LONGEST_SIDE as usize + 8;
/// Nor more rows than this: a jump from every square of the largest snakes board, and a few counts.
pub const MOST_ROWS: usize = 1_000_100;
/// A text with more boards than this is refused.
const MOST_BOARDS: usize = 1000;

pub fn check_count(sketches: &[Sketch]) -> Result<()> {
    if sketches.len() > MOST_BOARDS {
        Err(Error::new(t!("error-too-many-boards", most = MOST_BOARDS)))
    } else {
        Ok(())
    }
}

pub fn too_large(line: usize) -> Error {
    Error::new(t!("error-too-large", most = CellBoard::LONGEST_SIDE)).on_line(line)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// `.`, `#` or `+`, or one of their other spellings.
    Art(Tile),
    End(End),
    /// An empty cell of a spreadsheet.
    Blank,
    /// Anything else. The row keeps the text.
    Strange,
}

impl Value {
    /// A quoted `"2"`, `2.0`, `2E+00` and `2L` are all 2.
    pub fn read(text: &str) -> Self {
        if let [digit @ b'0'..=b'9'] = text.as_bytes() {
            return Self::Number((digit - b'0').into());
        }
        let text = text.trim().trim_matches(['"', '\'']).trim();
        let digits = text
            .find(|letter: char| !letter.is_ascii_digit() && !"+-".contains(letter))
            .unwrap_or(text.len());
        let (number, tail) = text.split_at(digits);
        let suffix = tail
            .strip_prefix(['.', ','])
            .map_or(tail, |fraction| fraction.trim_start_matches('0'));
        let is_whole = ["", "l", "ll", "u", "f", "i8", "u8", "i16", "i32", "u32", "i64", "u64", "isize", "usize"]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(suffix.trim_start_matches('_')))
// A small L is more likely a mistyped 1.
&& suffix != "l";
        let mut letters = text.chars();
        match (number.parse(), letters.next(), letters.next()) {
            (Ok(number), ..) if is_whole && !tail.starts_with(",000") => Self::Number(number),
            (_, None, _) => Self::Blank,
            (_, Some(symbol), None) => Self::of_symbol(symbol),
            _ => {
                let is_whole = |number: &f64| {
                    text.contains(['e', 'E']) && f64::from(*number as i32) == *number
                };
                text.parse()
                    .ok()
                    .filter(is_whole)
                    .map_or(Self::Strange, |number| Self::Number(number as i32))
            }
        }
    }

    pub fn of_symbol(symbol: char) -> Self {
        match symbol {
            '0'..='9' => Self::Number(symbol as i32 - '0' as i32),
            '.' => Self::Art(Tile::Open),
            '#' | '*' => Self::Art(Tile::Wall),
            '+' => Self::Art(Tile::StraightOnly),
            'S' => Self::End(End::Start),
            'E' | 'G' => Self::End(End::Goal),
            _ => Self::Strange,
        }
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }

    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Blank | Self::Strange)
    }

    fn tile(self) -> Option<Tile> {
        match self {
            Self::Number(number) => Tile::ALL.get(usize::try_from(number).ok()?).copied(),
            Self::Art(tile) => Some(tile),
            Self::End(_) | Self::Blank => Some(Tile::Open),
            Self::Strange => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub values: Vec<Value>,
    /// The text of the first two strange values, by column. The first may turn out to be a label.
    pub strange: Vec<(usize, String)>,
    pub line: usize,
}

impl Row {
    pub fn new(line: usize) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    pub fn push(&mut self, value: Value, text: &str) {
        if value == Value::Strange && self.strange.len() < 2 {
            self.strange.push((self.values.len(), excerpt(text.trim())));
        }
        self.values.push(value);
    }

    pub fn drop_first(&mut self) {
        if !self.values.is_empty() {
            self.values.remove(0);
        }
        self.strange
            .retain_mut(|(col, _)| col.checked_sub(1).map(|before| *col = before).is_some());
    }

    pub fn count(&self, test: impl Fn(Value) -> bool) -> usize {
        self.values.iter().filter(|&&value| test(value)).count()
    }

    /// All of its values, if each is a number.
    pub fn numbers(&self) -> Option<Vec<i32>> {
        self.values.iter().map(|value| value.number()).collect()
    }

    fn quote(&self, col: usize) -> String {
        match self.values[col] {
            Value::Number(number) => number.to_string(),
            Value::Art(tile) => tile.symbol().to_string(),
            Value::End(end) => (if end == End::Start { "S" } else { "E" }).to_owned(),
            _ => self
                .strange
                .iter()
                .find(|found| found.0 == col)
                .map(|found| found.1.clone())
                .unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// A matrix, unless it cannot be one and reads as pairs.
    #[default]
    Matrix,
    /// Pairs, perhaps among counts.
    Pairs,
    /// Pairs in a list that is named for its snakes or its ladders, and so is half of a board.
    NamedPairs,
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// At least one.
    pub rows: Vec<Row>,
    pub shape: Shape,
    /// What is wrong with the text around the rows. It is reported on the first of them.
    pub fault: Option<String>,
    pub remarks: Vec<String>,
    /// One row with nothing to show that it is meant as a board.
    pub is_lone_row: bool,
}

impl Sketch {
    pub fn new(rows: Vec<Row>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    pub fn is_slight(&self) -> bool {
        self.is_lone_row
    }

    fn holds(&self, test: impl Fn(Value) -> bool) -> bool {
        self.rows
            .iter()
            .any(|row| row.values.iter().any(|&value| test(value)))
    }

    /// Pairs of squares, with lone numbers and a first pair allowed as counts.
    pub fn could_be_pairs(&self) -> bool {
        let is_pair = |row: &Row| row.values.len() == 2;
        let first_pair = self.rows.iter().position(is_pair);
        let fits = |(index, row): (usize, &Row)| {
            let least = i32::from(is_pair(row) && Some(index) != first_pair);
            row.values.len() <= 2
                && row
                    .values
                    .iter()
                    .all(|value| value.number().is_some_and(|number| number >= least))
        };
        first_pair.is_some() && self.rows.iter().enumerate().all(fits)
    }

    /// A list of jumps with a slip in it, which is best reported as that.
    pub fn is_nearly_pairs(&self) -> bool {
        let is_pair =
            |row: &&Row| row.values.len() == 2 && row.count(|value| value.number() > Some(0)) > 0;
        let is_beyond = |value: Value| value.number() > Some(2 * self.rows.len() as i32);
        let is_open =
            |value: Value| matches!(value, Value::Number(0 | -1) | Value::Art(_) | Value::Blank);
        self.rows
            .first()
            .is_some_and(|first| first.numbers().is_some_and(|numbers| numbers.len() == 2))
            && 2 * self.rows.iter().filter(is_pair).count() > self.rows.len()
            && self.holds(is_beyond)
            && !self.holds(is_open)
    }

    /// More than one if the values do not tell.
    pub fn likely_kinds(&self) -> Vec<KindId> {
        let has_squares = self.holds(|value| value.number().is_some_and(|number| number > 2));
        let has_open_cells = self.holds(|value| matches!(value, Value::Number(0) | Value::Art(_)));
        let is_snakes = self.shape == Shape::NamedPairs
            || self.holds(|value| value == Value::Number(-1)) && !has_open_cells
            || has_squares && (!has_open_cells || self.shape == Shape::Pairs);
        if is_snakes {
            vec![KindId::SnakesAndLadders]
        } else if self.holds(|value| value.tile() == Some(Tile::StraightOnly)) {
            vec![KindId::CityMap]
        } else {
            vec![KindId::RaceTrack, KindId::CityMap]
        }
    }

    /// Why this is no board of any kind. One that is merely ragged or cut off still counts as a board.
    pub fn reason_to_skip(&self) -> Option<Error> {
        let is_broken = match self.fault {
            Some(_) => !self.is_lone_row,
            None => self.shape == Shape::Matrix && self.check_rectangle().is_err(),
        };
        self.accept(self.likely_kinds()[0], None, &mut Vec::new())
            .err()
            .filter(|_| !is_broken)
    }

    /// With no `settings` there is nobody to give a size, so a list of jumps gets a board that holds it.
    pub fn accept(
        &self,
        kind: KindId,
        settings: Option<&[(String, String)]>,
        remarks: &mut Vec<String>,
    ) -> Result<Board> {
        if let Some(fault) = &self.fault {
            return Err(Error::new(fault.clone()).on_line(self.rows[0].line));
        }
        let mut board = kind.blank(Size::new(1, 1));
        if let Some(cells) = board.kind_mut().cells_mut() {
            *cells = self.as_cells(kind, remarks)?;
            return Ok(board);
        }
        if kind != KindId::SnakesAndLadders {
            return Err(Error::new(t!("error-no-board")));
        }
        let matrix = (self.shape == Shape::Matrix).then(|| self.as_squares());
        match matrix {
            Some(matrix)
                if matrix.is_ok() || !self.could_be_pairs() || self.check_rectangle().is_err() =>
            {
                matrix
            }
            _ => self.as_jumps(settings, remarks),
        }
        .map(Board::SnakesAndLadders)
    }

    fn check_rectangle(&self) -> Result<Size> {
        let cols = self.rows[0].values.len();
        match self
            .rows
            .iter()
            .enumerate()
            .find(|(_, row)| row.values.len() != cols)
        {
            Some((index, row)) => {
                let cause = t!(
                    "error-ragged",
                    row = index.to_string(),
                    found = row.values.len(),
                    expected = cols
                );
                Err(Error::new(cause).on_line(row.line))
            }
            None => Ok(Size::new(self.rows.len(), cols)),
        }
    }

    fn checked_size(&self, kind: KindId) -> Result<Size> {
        // A stray word makes a row too long as well, and is the better thing to name.
        let strange = self
            .rows
            .iter()
            .enumerate()
            .find_map(|(index, row)| Some(Cell::new(index, row.strange.first()?.0)));
        if let Some(cell) = strange {
            return Err(self.strange_value(cell, kind));
        }
        let size = self.check_rectangle()?;
        kind.info()
            .check_size(size)
            .map_err(|error| error.on_line(self.rows[0].line))
            .map(|()| size)
    }

    fn strange_value(&self, cell: Cell, kind: KindId) -> Error {
        let row = &self.rows[cell.row];
        let (at, value, last) = (
            cell.to_string(),
            row.quote(cell.col),
            self.rows.len() * self.rows[0].values.len(),
        );
        Error::new(t!(
            "error-strange-value",
            cell = at,
            value = value,
            kind = kind.info().id,
            last = last
        ))
        .on_line(row.line)
    }

    fn as_cells(&self, kind: KindId, remarks: &mut Vec<String>) -> Result<CellBoard> {
        let mut board = CellBoard::new(Grid::new(self.checked_size(kind)?));
        let (mut tiles, mut ends) = (Vec::new(), Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            tiles.clear();
            for (col, &value) in row.values.iter().enumerate() {
                let cell = Cell::new(index, col);
                let tile = value.tile().filter(|tile| kind.info().tiles.contains(tile));
                tiles.push(tile.ok_or_else(|| self.strange_value(cell, kind))?);
                if let Value::End(end) = value {
                    let first = std::mem::replace(board.end_mut(end), cell);
                    if ends.contains(&end) {
                        let (value, first, second) =
                            (row.quote(col), first.to_string(), cell.to_string());
                        return Err(Error::new(t!(
                            "error-two-ends",
                            value = value,
                            first = first,
                            second = second
                        ))
                        .on_line(row.line));
                    }
                    ends.push(end);
                }
            }
            board.tiles.write_row(Cell::new(index, 0), &tiles);
        }
        if ends.len() == 1 {
            remarks.push(t!(
                "remark-one-end",
                start = board.start.to_string(),
                goal = board.goal.to_string()
            ));
        }
        Ok(board)
    }

    fn as_squares(&self) -> Result<SnakesAndLadders> {
        let size = self.checked_size(KindId::SnakesAndLadders)?;
        let mut board = SnakesAndLadders::blank(size);
        for cell in size.cells() {
            match self.rows[cell.row].values[cell.col] {
                Value::Number(-1) | Value::Blank => {}
                Value::Number(to) if (1..=size.count() as i32).contains(&to) => {
                    board.set_jump(board.square_at(cell), Some(to.unsigned_abs()));
                }
                _ => return Err(self.strange_value(cell, KindId::SnakesAndLadders)),
            }
        }
        Ok(board)
    }

    fn as_jumps(
        &self,
        settings: Option<&[(String, String)]>,
        remarks: &mut Vec<String>,
    ) -> Result<SnakesAndLadders> {
        if let Some((row, (_, value))) = self
            .rows
            .iter()
            .find_map(|row| Some((row, row.strange.first()?)))
        {
            return Err(
                Error::new(t!("error-not-a-square", value = value.as_str())).on_line(row.line)
            );
        }
        if let Some(row) = self.rows.iter().find(|row| row.values.len() > 2) {
            return Err(Error::new(t!("error-not-pairs")).on_line(row.line));
        }
        let pair = |row: &Row| {
            Some((
                <[i32; 2]>::try_from(row.numbers()?).ok()?.map(i64::from),
                row.line,
            ))
        };
        let mut pairs: Vec<([i64; 2], usize)> = self.rows.iter().filter_map(pair).collect();
        if pairs
            .first()
            .is_some_and(|([ladders, snakes], _)| ladders + snakes + 1 == pairs.len() as i64)
        {
            pairs.remove(0);
        }
        if pairs.len() < self.rows.len() {
            remarks.push(t!("remark-counts"));
        }

        let highest = pairs
            .iter()
            .flat_map(|(pair, _)| *pair)
            .max()
            .unwrap_or_default()
            .clamp(100, 1_000_000);
        let side = if settings.is_some() {
            10
        } else {
            (highest - 1).isqrt() + 1
        };
        let mut board = SnakesAndLadders::sized(side, side)?;
        let assumed = board.size();
        board.set_size(settings.unwrap_or_default())?;
        if board.size() == assumed {
            remarks.push(t!("remark-assumed-size", size = assumed.to_string()));
        }
        for ([from, to], line) in pairs {
            board.add_jump(from, to).map_err(|error| {
                match from.max(to) > board.last().into() && board.size() == assumed {
                    true => Error::new(t!("error-list-needs-size", cause = error.to_string()))
                        .on_line(line),
                    false => error.on_line(line),
                }
            })?;
        }
        Ok(board)
    }
}

/// A list of ladders and a list of snakes are one board.
pub fn merge_jump_lists(sketches: &mut Vec<Sketch>) {
    let lists: Vec<usize> = (0..sketches.len())
        .filter(|&index| sketches[index].shape == Shape::NamedPairs)
        .collect();
    if let [first, second] = lists[..] {
        let second = sketches.remove(second);
        if second.fault.is_some() {
            return sketches[first] = second;
        }
        sketches[first].rows.extend(second.rows);
        sketches[first].remarks.push(t!("remark-merged-lists"));
    }
}

//! Tests of the program as a whole: the shape of its code, and its pictures.

mod imports;
mod pictures;
mod readability;
mod shape;

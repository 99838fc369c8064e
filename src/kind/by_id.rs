//! Equality for the values that hold functions, which cannot be compared.

/// Implements `PartialEq` and `Debug` by the field `id`.
macro_rules! compare_by_id {
    ($Type:ty) => {
        impl PartialEq for $Type {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl std::fmt::Debug for $Type {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.id)
            }
        }
    };
}

pub(super) use compare_by_id;

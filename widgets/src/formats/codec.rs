//! How a value becomes text and comes back. Types get this from [`fields!`], [`state!`] or
//! [`variants!`]; those that they are made of have it in `values`.

use super::query::Query;

/// The key of a value whose fields stand among its owner's.
pub const FLAT: &str = "";

/// What a field or a control can hold.
pub trait Value: Sized {
    /// Whether its text has no comma or space, so that a list of them can share one field.
    const IS_WORD: bool = false;

    /// None for a text that [`Value::print`] would not give.
    fn parse(text: &str) -> Option<Self>;

    /// Its text, not yet escaped.
    fn print(&self) -> String;

    /// Takes it from under a key. None if it is missing or damaged.
    fn read(key: &str, fields: &Query) -> Option<Self> {
        Self::parse(fields.get(key)?)
    }

    /// Adds it under a key.
    fn write(&self, key: &str, fields: &mut Query) {
        fields.push(key, self.print(), false);
    }
}

/// A value that has fields of its own.
pub trait Fields: Sized {
    /// None if a field is missing or damaged.
    fn from_fields(fields: &Query) -> Option<Self>;

    /// All that [`Fields::from_fields`] needs.
    fn to_fields(&self) -> Query;
}

impl<T: Fields> Value for T {
    fn parse(text: &str) -> Option<Self> {
        Self::from_fields(&Query::decode(text))
    }

    fn print(&self) -> String {
        self.to_fields().encode()
    }

    fn read(key: &str, fields: &Query) -> Option<Self> {
        match key {
            FLAT => Self::from_fields(fields),
            _ => Self::parse(fields.get(key)?),
        }
    }

    fn write(&self, key: &str, fields: &mut Query) {
        match key {
            FLAT => fields.append(self.to_fields()),
            _ => fields.push(key, self.print(), true),
        }
    }
}

impl Fields for Query {
    fn from_fields(fields: &Query) -> Option<Self> {
        Some(fields.clone())
    }

    fn to_fields(&self) -> Query {
        self.clone()
    }
}

impl Query {
    /// Adds a value, even if the key has one already.
    pub fn with(mut self, key: &str, value: &impl Value) -> Self {
        value.write(key, &mut self);
        self
    }

    /// The value of a key, unless it is missing or damaged.
    pub fn value<T: Value>(&self, key: &str) -> Option<T> {
        T::read(key, self)
    }
}

/// Declares a struct with its [`Fields`]. Each field has its key after `=`, or else, after `=>`,
/// its value in a struct that was just read. A last function may check that struct, or finish it.
/// The form with `impl` is for another crate's struct.
///
/// ```text
/// fields! {
///     pub struct Game {
///         start: Puzzle = FLAT,
///         pushes: usize = "at",
///         now: Puzzle => Puzzle::clone(&start),
///     }
///     then Game::replayed
/// }
/// ```
macro_rules! fields {
    (
        $(#[$meta:meta])* $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $access:vis $field:ident: $type:ty $(= $key:tt)? $(=> $value:expr)?,)*
        }
        $(then $finish:path)?
    ) => {
        $(#[$meta])* $visibility struct $name {
            $($(#[$doc])* $access $field: $type,)*
        }

        $crate::formats::fields! {
            impl $name { $($field $(= $key)? $(=> $value)?,)* } $(then $finish)?
        }
    };
    (impl $name:ty { $($field:ident $(= $key:tt)? $(=> $value:expr)?,)* } $(then $finish:path)?) => {
        impl $crate::formats::Fields for $name {
            fn from_fields(fields: &$crate::formats::Query) -> Option<Self> {
                $(let $field = $(fields.value($key)?)? $($value)?;)*
                Some(Self { $($field),* }) $(.and_then($finish))?
            }

            fn to_fields(&self) -> $crate::formats::Query {
                let mut fields = $crate::formats::Query::default();
                $($($crate::formats::Value::write(&self.$field, $key, &mut fields);)?)*
                fields
            }
        }
    };
}
pub(crate) use fields;

/// The part of a figure that the reader can change. The default is none.
pub trait State {
    /// A snapshot, for a reload and for Undo.
    fn save(&self) -> Query {
        Query::default()
    }

    /// Takes a snapshot's values. None if one is missing or damaged.
    fn load(&mut self, _: &Query) -> Option<()> {
        Some(())
    }
}

/// Declares a figure's struct with its [`State`], which is the fields that have a key after `=`.
/// Every later release must be able to load them. `keeper/state.rs` has the keeper's own keys.
macro_rules! state {
    (
        $(#[$meta:meta])* $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $access:vis $field:ident: $type:ty $(= $key:tt)?,)*
        }
    ) => {
        $(#[$meta])* $visibility struct $name {
            $($(#[$doc])* $access $field: $type,)*
        }

        impl $crate::formats::State for $name {
            fn save(&self) -> $crate::formats::Query {
                let mut fields = $crate::formats::Query::default();
                $($($crate::formats::Value::write(&self.$field, $key, &mut fields);)?)*
                fields
            }

            fn load(&mut self, fields: &$crate::formats::Query) -> Option<()> {
                $($(self.$field = fields.value($key)?;)?)*
                Some(())
            }
        }
    };
}
pub(crate) use state;

/// Declares an enum as a [`Value`]. Each variant has its name after `=`, and may carry one value,
/// as in `Census(shape: Shape) = "census"`. The form with `impl` is for another crate's enum.
macro_rules! variants {
    (
        $(#[$meta:meta])* $visibility:vis enum $enum:ident {
            $($(#[$doc:meta])* $variant:ident $(($field:ident: $type:ty))? = $name:literal,)*
        }
    ) => {
        $(#[$meta])* $visibility enum $enum {
            $($(#[$doc])* $variant $(($type))?,)*
        }

        $crate::formats::variants! { impl $enum { $($variant $(($field))? = $name,)* } }
    };
    (impl $enum:ty { $($variant:ident $(($field:ident))? = $name:literal,)* }) => {
        impl $crate::formats::Value for $enum {
            #[allow(unused_variables, reason = "not every enum has a variant with a value")]
            fn parse(text: &str) -> Option<Self> {
                let (name, value) = text.split_once('=').unwrap_or((text, ""));
                match name {
                    $($name => {
                        $(let $field = $crate::formats::Value::parse(value)?;)?
                        Some(Self::$variant $(($field))?)
                    })*
                    _ => None,
                }
            }

            fn print(&self) -> String {
                match self {
                    $(Self::$variant $(($field))? => {
                        String::from($name) $(+ "=" + &$crate::formats::Value::print($field))?
                    })*
                }
            }
        }
    };
}
pub(crate) use variants;

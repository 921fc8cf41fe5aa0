//! A figure's controls as an enum, and how each is written in the page.

use sliding_core::{Goal, Shape};

use crate::formats::size;

/// An action as the page has it: its `data-action` and `data-value`.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub name: &'static str,
    pub value: Option<String>,
}

/// Implemented by [`actions!`].
pub trait Action: Sized {
    fn parse(name: &str, value: &str) -> Option<Self>;

    fn control(&self) -> Control;

    /// The name of every variant with each example of its value, for the monkey test.
    fn examples() -> Vec<(&'static str, &'static str)>;
}

/// What an action can carry.
pub trait Value: Sized {
    /// Texts for the monkey test to try.
    const EXAMPLES: &[&str];

    fn parse(text: &str) -> Option<Self>;

    fn print(&self) -> Option<String>;
}

/// Declares an action enum. Each variant has its `data-action`, and may carry one [`Value`].
/// Last come the components' actions that the figure passes on.
///
/// ```text
/// actions! {
///     pub enum Action {
///         Next = "next",
///         Width(columns: usize) = "width",
///         ..Sizes(sizes::Action),
///     }
/// }
/// ```
macro_rules! actions {
    (
        $visibility:vis enum $enum:ident {
            $($(#[$doc:meta])* $variant:ident $(($field:ident: $type:ty))? = $name:literal,)*
            $(..$component:ident($inner:ty),)*
        }
    ) => {
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $enum {
            $($(#[$doc])* $variant $(($type))?,)*
            $($component($inner),)*
        }

        #[allow(unused_variables, reason = "not every enum has a variant with a value")]
        impl $crate::runtime::Action for $enum {
            fn parse(name: &str, value: &str) -> Option<Self> {
                $(if name == $name {
                    $(let $field = <$type as $crate::runtime::Value>::parse(value)?;)?
                    return Some(Self::$variant $(($field))?);
                })*
                $(if let Some(action) = $crate::runtime::Action::parse(name, value) {
                    return Some(Self::$component(action));
                })*
                None
            }

            fn control(&self) -> $crate::runtime::Control {
                match *self {
                    $(Self::$variant $((ref $field))? => $crate::runtime::Control {
                        name: $name,
                        value: None $(.or($crate::runtime::Value::print($field)))?,
                    },)*
                    $(Self::$component(ref action) => $crate::runtime::Action::control(action),)*
                }
            }

            fn examples() -> Vec<(&'static str, &'static str)> {
                let groups: &[Vec<_>] = &[
                    $({
                        let values: &[&str] = &[""];
                        $(let values = <$type as $crate::runtime::Value>::EXAMPLES;)?
                        values.iter().map(|value| ($name, *value)).collect()
                    },)*
                    $(<$inner as $crate::runtime::Action>::examples(),)*
                ];
                groups.concat()
            }
        }
    };
}
pub(crate) use actions;

/// For a figure with no controls of its own.
pub enum NoAction {}

impl Action for NoAction {
    fn parse(_: &str, _: &str) -> Option<Self> {
        None
    }

    fn control(&self) -> Control {
        match *self {}
    }

    fn examples() -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }
}

impl Value for usize {
    const EXAMPLES: &[&str] = &["0", "1", "2", "3", "4", "7", "12", "999"];

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn print(&self) -> Option<String> {
        Some(self.to_string())
    }
}

/// What a text box holds.
impl Value for String {
    const EXAMPLES: &[&str] = &["", "1", "2", "3 1/0 2", "1 2 3 4 5 0", "<&\">"];

    fn parse(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn print(&self) -> Option<String> {
        Some(self.clone())
    }
}

/// A common goal.
impl Value for Goal {
    const EXAMPLES: &[&str] = &["standard", "gap-first", "spiral"];

    fn parse(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn print(&self) -> Option<String> {
        Some(self.name().into())
    }
}

impl Value for Shape {
    const EXAMPLES: &[&str] = &["2×2", "3×3", "4×4", "3×4"];

    fn parse(text: &str) -> Option<Self> {
        size::parse(text)
    }

    fn print(&self) -> Option<String> {
        Some(size::label(*self))
    }
}

/// For an action that one control sends with a value, and another without.
impl<T: Value> Value for Option<T> {
    const EXAMPLES: &[&str] = T::EXAMPLES;

    fn parse(text: &str) -> Option<Self> {
        Some(T::parse(text))
    }

    fn print(&self) -> Option<String> {
        self.as_ref()?.print()
    }
}

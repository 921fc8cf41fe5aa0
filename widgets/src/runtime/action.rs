//! A figure's controls as an enum, and how each is written in the page.

/// An action as the page has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Its `data-action`.
    pub name: &'static str,
    /// Its `data-value`, if it carries one.
    pub value: Option<String>,
}

/// Implemented by `actions!`.
pub trait Action: Sized {
    /// None for a control that is not this enum's.
    fn parse(name: &str, value: &str) -> Option<Self>;

    /// How the page has it.
    fn control(&self) -> Control;

    /// Every `data-action`, for the monkey test.
    #[cfg(not(target_arch = "wasm32"))]
    fn names() -> Vec<&'static str>;
}

/// Declares an action enum. Each variant has its `data-action`, and may carry one
/// [`Value`](crate::formats::Value). Last come the components' actions that the figure passes on.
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
                    $(let $field = $crate::formats::Value::parse(value)?;)?
                    return Some(Self::$variant $(($field))?);
                })*
                None $(.or($crate::runtime::Action::parse(name, value).map(Self::$component)))*
            }

            fn control(&self) -> $crate::runtime::Control {
                match *self {
                    $(Self::$variant $((ref $field))? => $crate::runtime::Control {
                        name: $name,
                        value: None $(.or(Some($crate::formats::Value::print($field))))?,
                    },)*
                    $(Self::$component(ref action) => $crate::runtime::Action::control(action),)*
                }
            }

            #[cfg(not(target_arch = "wasm32"))]
            fn names() -> Vec<&'static str> {
                [vec![$($name),*], $(<$inner as $crate::runtime::Action>::names()),*].concat()
            }
        }
    };
}
pub(crate) use actions;

actions! {
    pub(crate) enum NoAction {}
}

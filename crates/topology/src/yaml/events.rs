//! libyaml's parser behind a safe interface. The Rust ports that have their own safe interface either hide whether a
//! scalar was quoted, or panic on some bad input, which in a module would deny the request.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use libyaml_rs as sys;

use super::Stop;

pub(super) enum Event {
    Plain(String),
    /// A quoted scalar or a block scalar.
    Quoted(String),
    List,
    Map,
    /// The end of a list, a map, a document or the text.
    End,
}

pub(super) struct Events<'t> {
    /// A raw pointer to a box, since the parser points to itself.
    parser: *mut sys::yaml_parser_t,
    text: PhantomData<&'t str>,
    has_escaped_slash: bool,
    open_brackets: usize,
}

impl<'t> Events<'t> {
    pub fn of(text: &'t str) -> Self {
        let parser = Box::into_raw(Box::<sys::yaml_parser_t>::new_uninit()).cast();
        // SAFETY: The allocation fits a parser and never moves. Initialising fails only without memory, which
        // aborts. The text outlives the parser.
        unsafe {
            _ = sys::yaml_parser_initialize(parser);
            sys::yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
        }
        Self { parser, text: PhantomData, has_escaped_slash: text.contains("\\/"), open_brackets: 0 }
    }

    /// Tags and aliases give [`Stop::Unknown`].
    pub fn next(&mut self) -> Result<Event, Stop> {
        loop {
            let mut event = MaybeUninit::uninit();
            // SAFETY: The parser is initialised. A parse that succeeds fills the event, which is freed once.
            let converted = unsafe {
                if sys::yaml_parser_parse(self.parser, event.as_mut_ptr()).fail {
                    return Err(self.error());
                }
                let converted = self.convert(event.assume_init_ref());
                sys::yaml_event_delete(event.as_mut_ptr());
                converted
            };
            if let Some(converted) = converted {
                return converted;
            }
        }
    }

    /// `None` for the start of the text or of a document.
    ///
    /// # Safety
    ///
    /// The event must be one that the parser filled, so that its type says which member of its data is set.
    unsafe fn convert(&mut self, event: &sys::yaml_event_t) -> Option<Result<Event, Stop>> {
        // SAFETY: Each arm reads the member for its type, and a scalar's value has its length.
        let (tag, converted) = unsafe {
            match event.type_ {
                sys::YAML_STREAM_START_EVENT | sys::YAML_DOCUMENT_START_EVENT => return None,
                sys::YAML_ALIAS_EVENT => return Some(Err(Stop::Unknown)),
                sys::YAML_SEQUENCE_START_EVENT => {
                    let start = event.data.sequence_start;
                    self.open_brackets += usize::from(start.style == sys::YAML_FLOW_SEQUENCE_STYLE);
                    (start.tag, Ok(Event::List))
                }
                sys::YAML_MAPPING_START_EVENT => {
                    let start = event.data.mapping_start;
                    self.open_brackets += usize::from(start.style == sys::YAML_FLOW_MAPPING_STYLE);
                    (start.tag, Ok(Event::Map))
                }
                sys::YAML_SCALAR_EVENT => {
                    let scalar = event.data.scalar;
                    let bytes = std::slice::from_raw_parts(scalar.value, scalar.length as usize);
                    (scalar.tag, self.scalar(String::from_utf8_lossy(bytes).into_owned(), scalar.style))
                }
                _ => {
                    self.open_brackets = self.open_brackets.saturating_sub(1);
                    return Some(Ok(Event::End));
                }
            }
        };
        Some(if tag.is_null() { converted } else { Err(Stop::Unknown) })
    }

    /// Unlike libyaml, Go ends a plain scalar in brackets at a `?`, and has no escape `\/`.
    fn scalar(&self, text: String, style: sys::yaml_scalar_style_t) -> Result<Event, Stop> {
        match style {
            sys::YAML_PLAIN_SCALAR_STYLE if self.open_brackets > 0 && text.contains('?') => {
                Err(Stop::Unknown)
            }
            sys::YAML_PLAIN_SCALAR_STYLE => Ok(Event::Plain(text)),
            sys::YAML_DOUBLE_QUOTED_SCALAR_STYLE if self.has_escaped_slash && text.contains('/') => {
                Err(Stop::Unknown)
            }
            _ => Ok(Event::Quoted(text)),
        }
    }

    /// Go validates characters in smaller chunks than libyaml, so it may finish before it reaches an invalid one.
    fn error(&self) -> Stop {
        // SAFETY: The parser is initialised, and its problem is null or one of libyaml's static strings.
        unsafe {
            let parser = &*self.parser;
            if parser.problem.is_null() || parser.error == sys::YAML_READER_ERROR {
                return Stop::Unknown;
            }
            Stop::Invalid(CStr::from_ptr(parser.problem.cast()).to_string_lossy().into_owned())
        }
    }
}

impl Drop for Events<'_> {
    fn drop(&mut self) {
        // SAFETY: The parser is initialised, came from a box, and is not used again.
        unsafe {
            sys::yaml_parser_delete(self.parser);
            drop(Box::from_raw(self.parser.cast::<MaybeUninit<sys::yaml_parser_t>>()));
        }
    }
}

//! What each piece of work takes from a [`Budget`](crate::limits::Budget).

// These are the steps that one of each costs.
pub const COMBINATION: usize = 1;
pub const COMPARISON: usize = 1;
pub const CONDITION_OPERATION: usize = 1;
pub const DICT_KEY: usize = 2;
pub const EDIT_DISTANCE: usize = 4;
pub const END_OF_RUN: usize = 1;
pub const ENUM_CHOICE: usize = 1;
pub const EXAMPLE_FIELD: usize = 1;
pub const FIELD_SELECTION: usize = 2;
pub const FORMATTED_VALUE: usize = 2;
pub const FUNCTION_CALL: usize = 2;
pub const FUNCTION_LOOK_UP: usize = 2;
pub const JOINED_TEXT: usize = 2;
pub const LINE_NUMBER: usize = 8;
pub const LITERAL_ARGUMENT: usize = 1;
pub const NEW_PLACE: usize = 4;
pub const NODE: usize = 1;
pub const NUMBER: usize = 2;
pub const OPERAND: usize = 1;
pub const OUTPUT_PIECE: usize = 1;
pub const PRINTED_ARGUMENT: usize = 1;
pub const RANGE_ITEM: usize = 4;
pub const RANGE_ROUND: usize = 1;
pub const SORTED_TEXT: usize = 4;
pub const SPLIT_PART: usize = 4;
pub const SUGGESTION_CANDIDATE: usize = 1;
pub const TEMPLATE_CALL: usize = 2;
pub const TEMPLATE_DEFINITION: usize = 4;
pub const TOKEN: usize = 1;

// These say how much one step pays for, where the work grows with the input.
pub const ARGUMENTS_PER_STEP: usize = 4;
pub const BLANK_BYTES_PER_STEP: usize = 4;
pub const BYTE_PAIRS_PER_STEP: usize = 4;
pub const DIGITS_PER_STEP: usize = 4;
pub const EXPRESSION_BYTES_PER_STEP: usize = 4;
pub const FIELD_BYTES_PER_STEP: usize = 4;
pub const LINE_COUNT_BYTES_PER_STEP: usize = 64;
pub const NAME_BYTES_PER_STEP: usize = 16;
pub const PLACE_PATH_BYTES_PER_STEP: usize = 8;
pub const REPETITIONS_PER_STEP: usize = 4;
pub const SEARCHED_ITEMS_PER_STEP: usize = 4;
pub const SORTED_BYTES_PER_STEP: usize = 4;
pub const UNQUOTED_BYTES_PER_STEP: usize = 8;

//! What each piece of work takes from a [`Budget`](crate::Budget).

// These are the steps that one of each costs.
pub const APPLIED_OPERATION: usize = 16;
pub const BUILTINS: usize = 64;
pub const COMPARED_FIELD: usize = 2;
pub const COMPARED_OPERATION: usize = 2;
pub const DECLARATION_LOOK_UP: usize = 3;
pub const FIT_LOOK_UP: usize = 1;
pub const GIVEN_VARIABLE: usize = 2;
pub const GROUP_KEY: usize = 6;
pub const GROUP_KEY_PATH: usize = 2;
pub const INSPECTED_VALUE: usize = 4;
pub const ISSUE: usize = 40;
pub const JSON_VALUE: usize = 2;
pub const OPERATION_IDENTITY: usize = 2;
pub const OUTCOME_LOOK_UP: usize = 2;
pub const PATCH_ITEM: usize = 16;
pub const PATCH_SELECTION: usize = 1;
pub const PATH_READ: usize = 2;
pub const REQUIRED_KEY: usize = 1;
pub const ROOM_FOR_OPERATION: usize = 16;
pub const ROOM_FOR_PATH_BYTE: usize = 2;
pub const SCHEMA_NODE: usize = 8;
pub const SCHEMA_RULE: usize = 1;
pub const SELECTED_OPERATION: usize = 8;
pub const SLOT: usize = 16;
pub const TEMPLATE_WALK: usize = 1;
pub const TOPOLOGY_ENTRY: usize = 4;
pub const TRACED_OPERATION: usize = 1;
pub const VALIDATED_VALUE: usize = 4;
pub const VARIABLE_DEFINITION: usize = 8;
pub const VARIABLE_LOOK_UP: usize = 4;
pub const VARIABLE_NAME: usize = 1;
pub const VARIABLE_PATH: usize = 1;
pub const YAML_PARSER: usize = 16;

// These say how much one step pays for, where the work grows with the input.
pub const BRACE_SEARCH_BYTES_PER_STEP: usize = 16;
/// Hashing and comparing text is much cheaper than reading it as a value.
pub const BYTES_HASHED_PER_STEP: usize = 256;
pub const IDENTITY_BYTES_PER_STEP: usize = 128;
pub const JSON_BYTES_PER_STEP: usize = 8;
pub const PATH_BYTES_COMPARED_PER_STEP: usize = 64;
pub const PATH_BYTES_FOLLOWED_PER_STEP: usize = 2;
pub const PATH_BYTES_SELECTED_PER_STEP: usize = 16;
pub const PATH_BYTES_SPLIT_PER_STEP: usize = 4;
pub const PLANS_PER_STEP: usize = 16;
pub const RULE_BYTES_PER_STEP: usize = 8;
pub const SLOTS_PER_STEP: usize = 4;
pub const VALIDATED_BYTES_PER_STEP: usize = 32;
pub const YAML_BYTES_PER_STEP: usize = 2;

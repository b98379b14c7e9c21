//! What the policies share.

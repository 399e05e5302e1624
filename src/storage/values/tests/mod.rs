mod keeping;
mod model;
mod support;

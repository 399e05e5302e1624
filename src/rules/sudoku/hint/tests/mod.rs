mod corpus;
mod drawings;
mod explanations;
mod hints;
mod support;
mod surveys;

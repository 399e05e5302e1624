mod leaving;
mod player;
mod storing;
mod words;

//! Plays the game in a terminal.

fn main() -> std::process::ExitCode {
    game_core::console::main::<dice_duel::DiceDuel>()
}

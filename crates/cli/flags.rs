//! The libraries' options as flags. None of them is declared here again.

use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use sudoku_press_common::internal::{Form, Options, Slot};
use sudoku_press_pack::{Message, Technique};

/// A flag for each option of `T` that `Which` has.
pub struct Flags<T, Which = Every>(pub T, PhantomData<Which>);

/// Some of the options of a struct.
pub trait FlagChoice {
    fn has(key: &str) -> bool;
}

pub struct Every;

impl FlagChoice for Every {
    fn has(_: &str) -> bool {
        true
    }
}

/// Gives `typed` to the option called `key`.
fn set(options: &mut impl Options, key: &str, typed: &OsStr) -> Result<(), String> {
    options.slots().iter_mut().filter(|slot| slot.key == key).try_for_each(|it| (it.set)(typed))
}

fn flag<T: Options>(Slot { key, help, form, .. }: Slot) -> Arg {
    let flag = Arg::new(&key).long(&key).help(help);
    let flag = match key.as_str() {
        "count" => flag.short('n'),
        "difficulty" => flag.short('d'),
        "blank" => flag.allow_hyphen_values(true),
        "technique" => {
            let names = Vec::from_iter(Technique::ALL.iter().map(|technique| technique.name()));
            flag.help(format!("The hardest step: {}", names.join(", ")))
        }
        _ => flag,
    };
    let (name, action) = match form {
        Form::Switch => return flag.action(ArgAction::SetTrue),
        Form::One(name) => (name, ArgAction::Set),
        Form::Commas(name) | Form::Repeated(name) => (name, ArgAction::Append),
    };
    let check = move |typed: OsString| set(&mut T::default(), &key, &typed).map(|()| typed);
    let flag = flag.value_name(name).action(action).allow_negative_numbers(true);
    flag.value_parser(OsStringValueParser::new().try_map(check))
}

impl<T: Options, Which: FlagChoice> Args for Flags<T, Which> {
    fn augment_args(command: Command) -> Command {
        command
            .args(T::default().slots().into_iter().filter(|it| Which::has(&it.key)).map(flag::<T>))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Options, Which: FlagChoice> FromArgMatches for Flags<T, Which> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(T::default(), PhantomData);
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for mut slot in self.0.slots().into_iter().filter(|slot| Which::has(&slot.key)) {
            let Some(typed) = matches.get_raw(&slot.key).map(Vec::from_iter) else { continue };
            let result = match slot.form {
                Form::Commas(_) => (slot.set)(&typed.join(OsStr::new(","))),
                Form::Switch | Form::One(_) | Form::Repeated(_) => {
                    typed.into_iter().try_for_each(slot.set)
                }
            };
            let (kind, key) = (clap::error::ErrorKind::ValueValidation, &slot.key);
            result.map_err(|cause| clap::Error::raw(kind, format!("--{key}: {cause}\n")))?;
        }
        Ok(())
    }
}

/// The long flags of the command in hand.
#[derive(Clone)]
pub struct FlagSpelling(Vec<String>);

impl FlagSpelling {
    pub fn for_command(command: Option<&Command>) -> Self {
        let flags = command.into_iter().flat_map(Command::get_arguments).filter_map(Arg::get_long);
        Self(flags.map(str::to_owned).collect())
    }

    /// `message`, with each option as a flag if the command has it, and else as a recipe's key.
    pub fn of(&self, message: &Message) -> String {
        message.spelled(|key, value| {
            let flag = self.0.iter().find(|flag| *flag == key)?;
            Some(value.map_or(format!("--{flag}"), |value| format!("--{flag} {value}")))
        })
    }
}

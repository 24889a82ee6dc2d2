//! Fills in the files of `templates`, which are Rust but for these:
//!
//! | | |
//! | --- | --- |
//! | `$name` | a value. A line with nothing else goes if the value is empty. |
//! | `//if flag`, `//if !flag`, `//else`, `//end` | lines that depend on a flag |
//! | `//in name` | what follows is added to the value `name`, for a later template to place |
//! | `//binds a b` | the variables that the code here declares |

#[derive(Default)]
pub(super) struct Scope {
    values: Vec<(&'static str, String)>,
    flags: Vec<(&'static str, bool)>,
    /// From every `//binds` so far, each once.
    pub variables: Vec<&'static str>,
}

impl Scope {
    pub fn set(&mut self, name: &'static str, value: &dyn ToString) {
        *self.value_mut(name) = value.to_string();
    }

    pub fn flag(&mut self, name: &'static str, is_on: bool) {
        self.flags.push((name, is_on));
    }

    pub fn value(&self, name: &str) -> &str {
        match self.values.iter().find(|known| known.0 == name) {
            Some((_, value)) => value,
            None => panic!("a template names `${name}`, which has no value"),
        }
    }

    pub fn value_mut(&mut self, name: &'static str) -> &mut String {
        let position = self.values.iter().position(|known| known.0 == name);
        let position = position.unwrap_or_else(|| {
            self.values.push((name, String::new()));
            self.values.len() - 1
        });
        &mut self.values[position].1
    }

    fn is_on(&self, name: &str) -> bool {
        match self.flags.iter().rfind(|known| known.0 == name) {
            Some(&(_, is_on)) => is_on,
            None => panic!("a template asks about `{name}`, which is no flag"),
        }
    }

    pub fn fill(&mut self, template: &'static str) {
        let mut section = "";
        // For each open `//if`, whether its lines count.
        let mut conditions = Vec::new();
        for line in template.lines() {
            let trimmed = line.trim_ascii_start();
            if let Some(flag) = trimmed.strip_prefix("//if ") {
                let is_on = |flag| !conditions.contains(&false) && self.is_on(flag);
                conditions
                    .push(flag.strip_prefix('!').map_or_else(|| is_on(flag), |flag| !is_on(flag)));
            } else if trimmed == "//else" {
                let was_on = conditions.pop() == Some(true);
                conditions.push(!was_on);
            } else if trimmed == "//end" {
                conditions.pop();
            } else if let Some(name) = trimmed.strip_prefix("//in ") {
                section = name;
            } else if conditions.contains(&false) {
            } else if let Some(names) = trimmed.strip_prefix("//binds ") {
                self.bind(names);
            } else {
                let filled = self.fill_line(line, &line[..line.len() - trimmed.len()]);
                if line.is_empty() || !filled.trim_ascii().is_empty() {
                    let text = self.value_mut(section);
                    text.push_str(&filled);
                    text.push('\n');
                }
            }
        }
    }

    fn bind(&mut self, names: &'static str) {
        for name in names.split(' ') {
            if let Err(position) = self.variables.binary_search(&name) {
                self.variables.insert(position, name);
            }
        }
    }

    /// Values are not looked into, so a `$` in the user's text stays as it is.
    fn fill_line(&self, mut line: &str, indent: &str) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = line.split_once('$') {
            let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
            let (name, after) = rest.split_at(rest.bytes().take_while(is_in_name).count());
            filled.push_str(before);
            let value = self.value(name).trim_ascii_end();
            for (nth, value_line) in value.split('\n').enumerate() {
                if nth > 0 {
                    filled.push('\n');
                    filled.push_str(if value_line.is_empty() { "" } else { indent });
                }
                filled.push_str(value_line);
            }
            line = if value.is_empty() { after.trim_ascii_start() } else { after };
        }
        filled + line
    }
}

#[test]
fn a_template_nests_conditions_and_indents_values() {
    let mut scope = Scope::default();
    scope.flag("yes", true);
    scope.set("body", &"one($two);\n\nthree();");
    scope.set("nothing", &"");
    scope.fill(
        "//in out\n$nothing fn f() {\n    $nothing\n    $body\n//if !yes\n//if unknown\na\n//else\n\
         b\n//end\n//else\n//binds y x\nc\n//end\n}",
    );
    assert_eq!(scope.value("out"), "fn f() {\n    one($two);\n\n    three();\nc\n}\n");
    assert_eq!(scope.variables, ["x", "y"]);
}

//! The empty function that a judge's editor starts with.

use super::language::CodeLanguage;
use crate::kind::Signature;

pub fn starter_code(language: CodeLanguage, signature: &Signature) -> String {
    let function = signature.function;
    let snake_case = signature.matrix_with_underscores;
    let camel_case = signature.matrix_in_camel_case;
    let size = match language {
        _ if !signature.takes_size => "",
        CodeLanguage::Python | CodeLanguage::JavaScript => "m, n, ",
        CodeLanguage::Cpp | CodeLanguage::Java => "int m, int n, ",
        CodeLanguage::TypeScript => "m: number, n: number, ",
        CodeLanguage::Go => "m int, n int, ",
    };
    match (language, signature.site.calls_method) {
        (CodeLanguage::Python, true) => format!(
            "class Solution:\n    def {function}(self, {size}{snake_case}: List[List[int]]) -> int:\n        return 0\n"
        ),
        (CodeLanguage::Python, false) => {
            format!("def {function}({size}{snake_case}):\n    return 0\n")
        }
        (CodeLanguage::Cpp, true) => format!(
            "class Solution {{\npublic:\n    int {function}({size}vector<vector<int>>& {snake_case}) {{\n        \
            return 0;\n    }}\n}};\n"
        ),
        (CodeLanguage::Cpp, false) => format!(
            "#include <vector>\n\nusing namespace std;\n\n\
            int {function}({size}vector<vector<int>> {snake_case}) {{\n    return 0;\n}}\n"
        ),
        (CodeLanguage::Java, _) => format!(
            "class Solution {{\n    public int {function}({size}int[][] {camel_case}) {{\n        return 0;\n    }}\n}}\n"
        ),
        (CodeLanguage::JavaScript, true) => {
            format!("var {function} = function({size}{camel_case}) {{\n    return 0;\n}};\n")
        }
        (CodeLanguage::JavaScript, false) => {
            format!("function {function}({size}{camel_case}) {{\n    return 0;\n}}\n")
        }
        (CodeLanguage::TypeScript, _) => {
            format!(
                "function {function}({size}{camel_case}: number[][]): number {{\n    return 0;\n}}\n"
            )
        }
        (CodeLanguage::Go, _) => {
            format!("func {function}({size}{camel_case} [][]int) int {{\n    return 0\n}}\n")
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::check::source::code::kind_of;
    use crate::check::source::definition::defines_solution;
    use crate::kinds::KindId;

    #[test]
    fn every_starter_is_told_for_its_language_and_its_puzzle() {
        for kind in [KindId::ALL[0], KindId::ALL[1], KindId::ALL[2]] {
            for language in CodeLanguage::ALL {
                let Some(signature) = kind.signature() else {
                    continue;
                };
                let code = starter_code(language, signature);
                assert!(defines_solution(&code), "{code}");
                assert_eq!(CodeLanguage::of_source(&code), Some(language), "{code}");
                assert_eq!(kind_of(&code), Some(kind), "{code}");
            }
        }
    }
}

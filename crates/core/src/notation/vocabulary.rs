//! The words that the reader knows, in English, Chinese, Japanese, Russian, Spanish, Portuguese,
//! German and French, and in code.

use crate::goal;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Gap,
    Start,
    Goal,
    /// Names a goal only beside a start, as it has everyday meanings too.
    Ending,
    /// Leads from one board to another, as an arrow does.
    Towards,
    GoalName,
    Row,
    /// What rows are counted in.
    Rows,
    Column,
    /// What columns are counted in.
    Width,
    Size,
    First,
    Second,
    Third,
    Fourth,
    Middle,
    Last,
    /// Left or right, which only a column can be.
    Side,
    /// Against the order of reading.
    Backwards,
    Not,
    Transpose,
    Rearrange,
    /// Holds 列, but has nothing to do with columns.
    Sequence,
}

use Meaning::*;

/// Terms are in lower case. `*` stands for any ending, or any beginning.
const TERMS: [(Meaning, &str); 23] = [
    (
        Gap,
        "blank empty gap space hole none null nil nan na undefined nothing void xx -1 #f \
         空 空格 空白 空位 口 〇 空き 空欄 なし \
         пусто пустая пустое пустой пробел х \
         vacío vacio vacía vacia hueco blanco espacio vazio vazia branco espaço \
         leer leere lücke frei vide trou blanc",
    ),
    (
        Start,
        "start* initial* init input from source src begin current scrambled \
         *初始* *初态* *起点* *起始* *开始* *当前* *初期* *開始* *スタート* \
         нача* дано исходн* старт* inicial inicio início origen origem \
         anfang* ausgang* départ depart début",
    ),
    (
        Goal,
        "goal* target* desired dest destination \
         *目标* *目標* *终止* *终点* *终态* *结束* *最终* *最終* *ゴール* *完成* \
         цель цели целев* конечн* meta objetivo objectivo destino alvo \
         ziel* endzu* endst* endkon* endpos* objectif cible arrivée",
    ),
    (
        Ending,
        "final* end ending solved reach want* should expected fin but ende",
    ),
    (
        Towards,
        "to into want should получить 到 至 变成 变为 から в к hasta para zu nach vers",
    ),
    (
        GoalName,
        "spiral snail clockwise espiral *螺旋* *空格在前* *拼成* *摆成*",
    ),
    (
        Row,
        "row rows line lines *行* *排 *段* строк* ряд* fila filas línea líneas renglón \
         linha linhas zeile* reihe* ligne lignes rangée*",
    ),
    (Rows, "rows строки строк filas linhas zeilen lignes"),
    (
        Column,
        "col cols column* colmajor colwise vertical* hcat cbind *列* *竖* *縦* \
         столб* колонк* вертикал* coluna* spalte* senkrecht colonne*",
    ),
    (
        Width,
        "width columns cols ncol ncols 宽 宽度 列数 幅 ширина столбца столбцов ancho columnas largura colunas \
         breite spalten largeur colonnes",
    ),
    (
        Size,
        "size side dim* shape height rows nrow* *大小* *尺寸* *サイズ* размер* tamaño tamanho größe taille",
    ),
    (
        First,
        "first top upper up *第一* *一行* 上 *上段* *顶* перв* верх* primer* primeir* \
         arriba superior cima erste* oben obere* premi* haut",
    ),
    (
        Second,
        "second *第二* *二行* втор* segund* zweite* deuxième",
    ),
    (
        Third,
        "third *第三* *三行* трет* tercer* terceir* dritte* troisième",
    ),
    (
        Fourth,
        "fourth *第四* *四行* четв* cuart* quart* vierte* quatrième",
    ),
    (
        Middle,
        "middle mid 中 *中段* *中间* средн* medio meio mitte mittlere* milieu",
    ),
    (
        Last,
        "last bottom lower 下 *下段* *底* *最后* *最後* послед* ниж* низ últim* ultim* \
         abajo inferior baixo letzte* unten untere* derni* bas",
    ),
    (
        Side,
        "left right *左* *右* лев* прав* izquierda derecha esquerda direita links rechts \
         gauche droite",
    ),
    (
        Backwards,
        "upside upwards *从下* *自下* *从右* *自右* *下から* *右から* вверх",
    ),
    (
        Not,
        "no not never without dont *不是* *不需* *无需* *不用* *不要* *ではな* не без нет \
         sin não sem nicht kein* ohne pas sans",
    ),
    (
        Transpose,
        "transpos* transpon* transpuest* traspuest* swapaxes *转置* *転置* транспон*",
    ),
    (
        Rearrange,
        "reverse reversed rev flip* rot rotate roll shuffle* swap sort sorted",
    ),
    (
        Sequence,
        "*排列* *序列* *数列* *队列* *阵列* *列表* *列出* *下列* *配列* *行列* *整列* *文字列*",
    ),
];

/// A goal by its name in the guide's own menus, in any of their languages.
pub(super) fn goal_named(words: &[&str]) -> Option<goal::Goal> {
    let name: String = words.join(" ").chars().map(lower_case).collect();
    match name.trim_end_matches('.') {
        "estándar" | "标准" => Some(goal::Goal::Standard),
        "gap first" | "blank first" | "blank-first" | "hueco primero" | "空格在前" => {
            Some(goal::Goal::GapFirst)
        }
        "espiral" | "螺旋" => Some(goal::Goal::Spiral),
        name => goal::Goal::named(name),
    }
}

/// All that a word means. `goal_row` has two meanings, and most words have none.
#[derive(Clone, Copy, Default)]
pub(super) struct Meanings(u32);

impl Meanings {
    pub fn of(word: &str) -> Self {
        let mut found = Self::default();
        let name = folded(word);
        for part in name.split(|c: char| !c.is_alphabetic()) {
            for (meaning, terms) in TERMS {
                if !part.is_empty() && terms.split(' ').any(|term| fits(term, part)) {
                    found = found.with(meaning.into());
                }
            }
        }
        if found.has(Sequence) && !word.contains("按列") {
            found.0 &= !Self::from(Column).0;
        }
        found
    }

    pub fn has(self, meaning: Meaning) -> bool {
        self.0 & Self::from(meaning).0 != 0
    }

    /// 0 for "first", and so on.
    pub fn ordinal(self) -> Option<usize> {
        [First, Second, Third, Fourth]
            .iter()
            .position(|&ordinal| self.has(ordinal))
    }

    pub fn has_position(self) -> bool {
        self.ordinal().is_some() || self.has(Middle) || self.has(Last)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<Meaning> for Meanings {
    fn from(meaning: Meaning) -> Self {
        Self(1 << meaning as u32)
    }
}

/// Whether the whole word is one for the gap.
pub(super) fn names_gap(word: &str) -> bool {
    let (_, terms) = TERMS[Gap as usize];
    let word: String = word.chars().take(12).map(lower_case).collect();
    terms.contains(&word) && terms.split(' ').any(|term| term == word)
}

fn fits(term: &str, part: &str) -> bool {
    match (term.strip_prefix('*'), term.strip_suffix('*')) {
        (Some(_), Some(_)) => part.contains(term.trim_matches('*')),
        (Some(ending), None) => part.ends_with(ending),
        (None, Some(stem)) => part.starts_with(stem),
        (None, None) => part == term,
    }
}

/// A word in lower case, with `goalState` as two. No word of any language is longer than is kept.
fn folded(word: &str) -> String {
    let mut name = String::new();
    let mut follows_lower_case = false;
    for c in word.chars().take(64) {
        if follows_lower_case && c.is_ascii_uppercase() {
            name.push(' ');
        }
        follows_lower_case = c.is_ascii_lowercase();
        name.push(lower_case(c));
    }
    name
}

/// Covers the table's alphabets. Unicode's own tables would add 10 KB to the bundle.
fn lower_case(c: char) -> char {
    match c {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'А'..='Я' => {
            char::from_u32(c as u32 + 32).unwrap_or(c)
        }
        _ => c,
    }
}

//! A small weighted least-squares fit that stays near zero where its data say nothing.

pub struct LeastSquares<const N: usize> {
    matrix: [[f32; N]; N],
    vector: [f32; N],
}

impl<const N: usize> LeastSquares<N> {
    /// `stiffness` is the weight that pulls each unknown towards zero.
    pub fn new(stiffness: f32) -> Self {
        let mut matrix = [[0.0; N]; N];
        for (at, row) in matrix.iter_mut().enumerate() {
            row[at] = stiffness;
        }
        Self {
            matrix,
            vector: [0.0; N],
        }
    }

    pub fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (at, term) in terms.into_iter().enumerate() {
            self.vector[at] += weight * term * value;
            for (entry, other) in self.matrix[at].iter_mut().zip(terms) {
                *entry += weight * term * other;
            }
        }
    }

    /// By Gauss and Jordan's method. The stiffness keeps every pivot positive.
    pub fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            let pivot_row = self.matrix[pivot];
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.matrix[row][pivot] / pivot_row[pivot];
                self.vector[row] -= factor * self.vector[pivot];
                for (entry, above) in self.matrix[row].iter_mut().zip(pivot_row) {
                    *entry -= factor * above;
                }
            }
        }
        std::array::from_fn(|at| self.vector[at] / self.matrix[at][at])
    }
}

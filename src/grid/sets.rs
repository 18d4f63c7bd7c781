/// Disjoint sets of the numbers from 0. A set is named by its smallest member.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    pub fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect() }
    }

    /// Makes sure that the numbers below `len` are there; each new one is a set of its own.
    #[inline(always)]
    pub fn grow(&mut self, len: usize) {
        self.parents.extend(self.parents.len() as u32..len as u32);
    }

    pub fn clear(&mut self) {
        self.parents.clear();
    }

    #[inline(always)]
    pub fn find(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// Joins two members' sets, and says whether they were apart.
    #[inline(always)]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// The set of every member. A parent is never larger than its child, so one pass resolves them all.
    pub fn flatten(&mut self) -> &[u32] {
        for member in 0..self.parents.len() {
            self.parents[member] = self.parents[self.parents[member] as usize];
        }
        &self.parents
    }
}

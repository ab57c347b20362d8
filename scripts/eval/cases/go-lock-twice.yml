base:
  stock/stock.go: |
    package stock

    import "sync"

    type Stock struct {
    	mu    sync.Mutex
    	items map[string]int
    }

    func New() *Stock { return &Stock{items: map[string]int{}} }

    func (s *Stock) Add(sku string, n int) {
    	s.mu.Lock()
    	defer s.mu.Unlock()
    	s.items[sku] += n
    }
  stock/report.go: |
    package stock

    func (s *Stock) Available(sku string) int {
    	s.mu.Lock()
    	defer s.mu.Unlock()
    	return s.items[sku]
    }
head:
  stock/reserve.go: |
    package stock

    import "errors"

    var ErrShort = errors.New("not enough stock")

    func (s *Stock) Reserve(sku string, n uint16) error {
    	s.mu.Lock()
    	defer s.mu.Unlock()
    	if s.Available(sku) < int(n) {
    		return ErrShort
    	}
    	s.items[sku] -= int(n)
    	return nil
    }
known:
  - path: stock/reserve.go
    line: 10
    category: defect
    text: Available takes the mutex that Reserve already holds, so every reservation deadlocks.

base:
  go.mod: |
    module example.com/probe

    go 1.23
  regions.go: |
    package probe

    var regions = [3]string{"eu", "us", "ap"}

    // ping is safe for concurrent use.
    func ping(region string) bool { return client.Healthy(region) }
  probe.go: |
    package probe

    func All() [len(regions)]bool {
    	var healthy [len(regions)]bool
    	for i, region := range regions {
    		healthy[i] = ping(region)
    	}
    	return healthy
    }
head:
  probe.go: |
    package probe

    import "sync"

    func All() [len(regions)]bool {
    	var healthy [len(regions)]bool
    	var wg sync.WaitGroup
    	for i, region := range regions {
    		wg.Add(1)
    		go func() {
    			defer wg.Done()
    			healthy[i] = ping(region)
    		}()
    	}
    	wg.Wait()
    	return healthy
    }
known: []

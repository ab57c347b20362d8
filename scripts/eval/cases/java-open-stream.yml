base:
  src/audit/Journal.java: |
    package audit;

    import java.io.IOException;
    import java.nio.file.Files;
    import java.nio.file.Path;
    import java.util.stream.Stream;

    public final class Journal {
        private final Path file;

        public Journal(Path file) {
            this.file = file;
        }

        public Stream<String> entries() throws IOException {
            return Files.lines(file);
        }
    }
  src/audit/Health.java: |
    package audit;

    import java.io.IOException;

    /** Polled by the load balancer every second. */
    public final class Health {
        public String check(Journal journal) throws IOException {
            return "ok";
        }
    }
head:
  src/audit/Health.java: |
    package audit;

    import java.io.IOException;

    /** Polled by the load balancer every second. */
    public final class Health {
        public String check(Journal journal) throws IOException {
            return journal.entries().findFirst().isPresent() ? "ok" : "empty";
        }
    }
known:
  - path: src/audit/Health.java
    line: 8
    category: performance
    text: entries opens a file and the stream is never closed, so each poll leaks a file descriptor.

base:
  src/web/SecurityConfig.java: |
    package web;

    import org.springframework.context.annotation.Bean;
    import org.springframework.context.annotation.Configuration;
    import org.springframework.security.config.annotation.web.builders.HttpSecurity;
    import org.springframework.security.web.SecurityFilterChain;

    @Configuration
    class SecurityConfig {
        @Bean
        SecurityFilterChain chain(HttpSecurity http) throws Exception {
            return http.authorizeHttpRequests(rules -> rules
                    .requestMatchers("/admin/**").hasRole("ADMIN")
                    .anyRequest().authenticated())
                .build();
        }
    }
  src/web/CacheController.java: |
    package web;

    import jakarta.servlet.http.HttpServletRequest;
    import org.springframework.security.access.AccessDeniedException;
    import org.springframework.web.bind.annotation.PostMapping;
    import org.springframework.web.bind.annotation.RestController;

    @RestController
    class CacheController {
        @PostMapping("/admin/cache/flush")
        void flush(HttpServletRequest request) {
            if (!request.isUserInRole("ADMIN")) {
                throw new AccessDeniedException("admins only");
            }
            Caches.flushAll();
        }
    }
head:
  src/web/CacheController.java: |
    package web;

    import org.springframework.web.bind.annotation.PostMapping;
    import org.springframework.web.bind.annotation.RestController;

    @RestController
    class CacheController {
        @PostMapping("/admin/cache/flush")
        void flush() {
            Caches.flushAll();
        }
    }
known: []

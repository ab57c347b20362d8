base:
  users/store.go: |
    package users

    import "database/sql"

    func Email(db *sql.DB, id int) (string, error) {
    	var email string
    	err := db.QueryRow("select email from users where id = $1", id).Scan(&email)
    	if err != nil {
    		return "", err
    	}
    	return email, nil
    }
  mail/worker.go: |
    package mail

    import (
    	"database/sql"

    	"example.com/app/users"
    )

    // Deliver returns an error to have the job tried again.
    func Deliver(db *sql.DB, job Job) error {
    	email, err := users.Email(db, job.UserID)
    	if err == sql.ErrNoRows {
    		return nil
    	}
    	if err != nil {
    		return err
    	}
    	return send(email, job.Body)
    }
head:
  users/store.go: |
    package users

    import (
    	"database/sql"
    	"fmt"
    )

    func Email(db *sql.DB, id int) (string, error) {
    	var email string
    	err := db.QueryRow("select email from users where id = $1", id).Scan(&email)
    	if err != nil {
    		return "", fmt.Errorf("email of user %d: %w", id, err)
    	}
    	return email, nil
    }
known:
  - path: users/store.go
    line: 12
    also: [{ path: mail/worker.go, line: 12 }]
    category: defect
    text: Deliver compares the error with == sql.ErrNoRows, which no longer matches, so mail to deleted users is retried for ever.

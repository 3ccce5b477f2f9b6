<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deadwood</groupId>
    <artifactId>deadwood-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deadwood-minestom-server</artifactId>
  <description>A small Minecraft server, on Minestom, that runs the exported village's zombie.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
    <!-- The JDK that compiles, tests and runs this module. Maven itself may run on an older one. -->
    <java25.home>${java.home}</java25.home>
    <server.port>25565</server.port>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The link to the editor. A release build would leave it out. -->
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-debug</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.08.28-26.2</version>
    </dependency>
    <!-- Minestom's classes carry these, and the compiler warns if it cannot find them. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
      <scope>provided</scope>
    </dependency>
    <!-- Sends Minestom's log to where Deadwood's goes. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-jdk14</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Only so that the tests can export the village, and be the editor. -->
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-tools</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>slf4j-nop</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-tools</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <fork>true</fork>
          <executable>${java25.home}/bin/javac</executable>
          <!-- Error Prone needs the same options in this compiler's process as in Maven's. -->
          <compilerArgument>-J-XX:VMOptionsFile=${maven.multiModuleProjectDirectory}/.mvn/jvm.config</compilerArgument>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <jvm>${java25.home}/bin/java</jvm>
          <systemPropertyVariables>
            <!-- A player then spawns within the tick that lets it in. -->
            <minestom.inside-test>true</minestom.inside-test>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>server</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java25.home}/bin/java</executable>
            </configuration>
            <executions>
              <execution>
                <id>export</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-jar ../../editor/app/target/deadwood.jar export ../village --to bundle --out target/export --force</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>serve</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-classpath %classpath dev.deadwood.minestom.Server target/export/bundle.json ${server.port}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
